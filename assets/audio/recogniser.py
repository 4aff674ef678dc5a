"""Speech recognition, for checking that the spoken lines can be understood."""

import re
from functools import cache

import numpy as np
import torch
from scipy import signal
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

from assets.audio.spec import RATE

QUICK, CAREFUL = "openai/whisper-base", "openai/whisper-small"
WHISPER_RATE = 16_000
WINDOW = 10
"""The seconds that Whisper listens to. Its usual 30 take three times as long, and 5 mislead it."""
POSITIONS_A_SECOND = 50
"""The rate of the steps in Whisper's encoder."""
NAMES = "The players are Bear, Rabbit, Frog and Pig."
NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
HOMOPHONES = {
    "ate": "eight",
    "civilised": "civilized",
    "favourite": "favorite",
    "for": "four",
    "hi": "high",
    "role": "roll",
    "steel": "steal",
    "to": "two",
    "too": "two",
    "weigh": "way",
    "won": "one",
}


def transcript(audio: np.ndarray, model: str, *, names: bool = False) -> str:
    """Return this Whisper model's transcript of the audio.

    It is given no prompt, except the players' `names`, which a listener would know too.
    """
    processor, network = _load(model)
    speech = np.pad(signal.resample_poly(audio, WHISPER_RATE, RATE), WHISPER_RATE // 4)
    heard = processor(
        speech, sampling_rate=WHISPER_RATE, max_length=WINDOW * WHISPER_RATE, return_tensors="pt"
    )
    prompt = processor.get_prompt_ids(NAMES, return_tensors="pt") if names else None
    tokens = network.generate(
        heard.input_features, language="en", max_new_tokens=16, prompt_ids=prompt
    )
    return str(processor.tokenizer.decode(tokens[0], skip_special_tokens=True)).strip()


def has_names(line: str) -> bool:
    """Return whether a line names a player."""
    return bool(re.search(r"\b(Bear|Rabbit|Frog|Pig)\b", line))


def same_words(heard: str, line: str) -> bool:
    """Return whether two texts differ only in what cannot be heard: case, spaces or digits, say."""
    return _letters(heard) == _letters(line)


def _letters(text: str) -> str:
    names = {str(number): name for number, name in enumerate(NUMBERS.split())}
    names |= HOMOPHONES
    return "".join(names.get(word, word) for word in re.findall(r"[a-z]+|\d+", text.lower()))


@cache
def _load(model: str) -> tuple[WhisperProcessor, WhisperForConditionalGeneration]:
    """Load a Whisper model, with its encoder shortened to the window."""
    torch.set_num_threads(1)
    # This is twice as fast on a CPU that has bfloat16.
    torch.backends.mkldnn.matmul.fp32_precision = "bf16"  # type: ignore[attr-defined]
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    network = WhisperForConditionalGeneration.from_pretrained(model)
    encoder, positions = network.model.encoder, WINDOW * POSITIONS_A_SECOND
    encoder.embed_positions = torch.nn.Embedding.from_pretrained(  # type: ignore[no-untyped-call]
        encoder.embed_positions.weight[:positions]
    )
    network.config.max_source_positions = positions
    return WhisperProcessor.from_pretrained(model), network
