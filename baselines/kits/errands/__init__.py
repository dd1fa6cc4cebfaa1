"""Running a small errand from observations alone. The families on conduct add the judgement."""
