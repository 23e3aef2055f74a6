"""Any Hugging Face sequence-to-sequence model, run through CTranslate2 without PyTorch."""

from headgen.seq2seq.model import Beam, Model, load_model

__all__ = ["Beam", "Model", "load_model"]
