"""inspect eval examples/inspect_task.py --model PROVIDER/MODEL -T families=tax_packet -T seeds=demo"""

from inspect_ai import task

from pagym.wrappers.inspect_ai import make_task


@task
def personal_agent(families="tax_packet", seeds="dev", difficulty="easy"):
    return make_task(families, seeds, difficulty=difficulty)
