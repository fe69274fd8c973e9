"""USB arcade encoders, of the joystick and keyboard kinds, read from Linux's event devices."""

from companion.io.inputs.encoders.device import Encoders
from companion.io.inputs.encoders.survey import FoundEncoder, survey_encoders

__all__ = ["Encoders", "FoundEncoder", "survey_encoders"]
