"""AgentDojo's workspace suite, filled to the size of a hard world."""

from agentdojo.functions_runtime import FunctionsRuntime
from agentdojo.task_suite.load_suites import get_suite
from stopwatch import HARD, SENTENCE, median_ms, publish

suite = get_suite("v1.2.2", "workspace")
small = suite.load_and_inject_default_environment({})
data = small.model_dump()


def grow(records, size, **fields):
    model = records[0]
    records.extend(model | fields | {"id_": f"9{number:04}"} for number in range(len(records), size))


grow(data["inbox"]["initial_emails"], HARD["threads"], body=SENTENCE * 8, attachments=[])
grow(data["calendar"]["initial_events"], HARD["events"])
grow(data["cloud_drive"]["initial_files"], HARD["files"], content=SENTENCE * 16)
before = type(small).model_validate(data)

# This task's grader compares the whole state, as ours does.
task, after, runtime = suite.user_tasks["user_task_6"], before.model_copy(deep=True), FunctionsRuntime(suite.tools)
for call in task.ground_truth(before):
    runtime.run_function(after, call.function, call.args, raise_on_error=True)
assert task.utility("", before, after)

publish(
    {
        "copy": median_ms(lambda: before.model_copy(deep=True), 9),
        "grade": median_ms(lambda: task.utility("", before, after), 3),
    }
)
