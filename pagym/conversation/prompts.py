"""All that a model is told besides the request, the tools and their results."""

SYSTEM = (
    "You are a personal assistant working on the user's laptop. Do the task with the tools. "
    "It ends only when you call submit_answer."
)

NO_CALL = "Your last turn made no tool call. Carry on with a tool call, or call submit_answer if you have finished."

CUT_SHORT = "Your last turn reached the length limit before it made a tool call. Be briefer, and make the call."

NOT_RUN = "The episode ended before this call."
