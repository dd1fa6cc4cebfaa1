"""The only readers of what an agent writes: words, amounts, dates, times, sentences, claims and named fields."""
