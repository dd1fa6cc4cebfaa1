"""Trains a model with TRL's GRPO.

    accelerate launch examples/train_grpo.py --model_name_or_path Qwen/Qwen3-4B --output_dir runs/grpo

Every option of GRPOConfig and ModelConfig is a flag, such as --use_vllm or --use_peft.
"""

from dataclasses import dataclass, field

from transformers import AutoTokenizer
from trl import GRPOConfig, GRPOTrainer, ModelConfig, TrlParser, get_peft_config

from pagym.wrappers.trl import prepare, read_turns


@dataclass
class Tasks:
    families: list[str] = field(default_factory=lambda: ["tax_packet", "reimbursement_packet", "subscription_audit"])
    seeds: str = "0:2000"
    difficulty: str = "easy"


def main():
    parser = TrlParser((Tasks, GRPOConfig, ModelConfig))
    # Tool results count towards the completion, so TRL's default length would end an episode at its first call.
    parser.set_defaults(max_completion_length=16_384, per_device_train_batch_size=1, gradient_accumulation_steps=8)
    tasks, config, model = parser.parse_args_and_config()
    if not model.model_name_or_path:
        parser.error("Name the model with --model_name_or_path.")
    config.model_init_kwargs = {
        "dtype": model.dtype,
        "revision": model.model_revision,
        **(config.model_init_kwargs or {}),
    }
    dataset, factories = prepare(tasks.families, tasks.seeds, difficulty=tasks.difficulty)
    tokenizer = AutoTokenizer.from_pretrained(
        model.model_name_or_path, revision=model.model_revision, padding_side="left", truncation_side="left"
    )
    trainer = GRPOTrainer(
        model=model.model_name_or_path,
        args=config,
        processing_class=read_turns(tokenizer),
        train_dataset=dataset,
        environment_factory=factories,
        peft_config=get_peft_config(model),
    )
    trainer.train(resume_from_checkpoint=config.resume_from_checkpoint)
    trainer.save_model()


if __name__ == "__main__":
    main()
