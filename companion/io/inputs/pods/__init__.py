"""Stations on USB: a Pico with three buttons and a lamp, running `firmware/`."""

from companion.io.inputs.pods.device import Pods
from companion.io.inputs.pods.survey import FoundPod, survey_pods

__all__ = ["FoundPod", "Pods", "survey_pods"]
