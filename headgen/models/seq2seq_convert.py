"""Convert a Hugging Face model to CTranslate2 int8: python convert.py NAME_OR_FOLDER OUT

A script, so that PyTorch and its memory end with the process. Transformers runs no code that
comes with a model, and reads weights as safetensors or with PyTorch's weights-only loader.
"""

import json
import shutil
import sys
from pathlib import Path

NOT_INSTALLED = 3  # the exit status


def convert(name: str, out: Path) -> None:
    from ctranslate2.converters import TransformersConverter
    from transformers import AutoConfig, AutoTokenizer

    if not AutoConfig.from_pretrained(name, trust_remote_code=False).is_encoder_decoder:
        raise ValueError("it is not a sequence-to-sequence model")
    tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    TransformersConverter(name, trust_remote_code=False).convert(str(out), quantization="int8")
    if hasattr(tokenizer, "spm_files"):  # Marian
        for side, file in zip(("source", "target"), tokenizer.spm_files, strict=True):
            shutil.copyfile(file, out / f"{side}.spm")
    else:
        tokenizer.backend_tokenizer.no_padding()
        tokenizer.backend_tokenizer.no_truncation()
        tokenizer.backend_tokenizer.save(str(out / "tokenizer.json"))
    (out / "special_tokens.json").write_text(json.dumps(tokenizer.all_special_tokens))


if __name__ == "__main__":
    try:
        import torch  # noqa: F401
        import transformers  # noqa: F401
    except ImportError:
        sys.exit(NOT_INSTALLED)
    try:
        convert(sys.argv[1], Path(sys.argv[2]))
    except Exception as error:  # the parent shows the last line
        sys.exit(" ".join(str(error).split())[:300] or repr(error))
