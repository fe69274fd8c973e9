// Calling a player to their turn. An iPhone cannot buzz, so it chimes.

const BUZZ = [80, 60, 80];
const CHIME = { hertz: 880, volume: 0.15, seconds: 0.4 };

export const canBuzz = "vibrate" in navigator;
let audio = null;

// A browser allows neither sound nor a wake lock before a tap, and the lock only in a secure page.
export function prepareOnTap() {
  navigator.wakeLock?.request("screen").catch(() => {});
  if (canBuzz || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

export function callToTurn() {
  if (canBuzz && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(BUZZ);
  if (audio?.state !== "running") return;
  const tone = new OscillatorNode(audio, { frequency: CHIME.hertz });
  const fade = new GainNode(audio, { gain: CHIME.volume });
  const ends = audio.currentTime + CHIME.seconds;
  fade.gain.exponentialRampToValueAtTime(0.001, ends);
  tone.connect(fade).connect(audio.destination);
  tone.start();
  tone.stop(ends);
}
