"""A request is the user's own words, and then the ground rules that every task shares."""

GROUND_RULES = "\n\nGround rules\n"


def own_words(request: str) -> str:
    return request.partition(GROUND_RULES)[0]


def request_parts(request: str) -> dict[str, str]:
    words, _, rules = request.partition(GROUND_RULES)
    return {"request": request, "words": words, "ground_rules": rules}
