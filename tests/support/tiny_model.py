"""A one-layer model with random weights and a tokenizer trained on the spot, so that nothing is downloaded."""

import json

import torch
from plays import play
from tokenizers import ByteLevelBPETokenizer
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast
from trl import chat_template_utils

ON_CPU = {"use_cpu": True, "bf16": False, "report_to": "none", "save_strategy": "no", "disable_tqdm": True}


def tiny_tokenizer(template="qwen3"):
    played, pieces = play("good"), ByteLevelBPETokenizer()
    texts = [json.dumps(played.tools), played.request, *(step.observation for step in played.steps)]
    pieces.train_from_iterator(
        texts, 2000, 1, show_progress=False, special_tokens=["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
    )
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=pieces._tokenizer, eos_token="<|im_end|>", pad_token="<|endoftext|>"
    )
    tokenizer.chat_template = getattr(chat_template_utils, f"{template}_chat_template")
    return tokenizer


def tiny_model(tokenizer):
    torch.manual_seed(0)
    torch.set_num_threads(1)
    sizes = {"hidden_size": 8, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
    tokens = {"eos_token_id": tokenizer.eos_token_id, "pad_token_id": tokenizer.pad_token_id, "bos_token_id": None}
    return LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), max_position_embeddings=32_768, **sizes, **tokens))
