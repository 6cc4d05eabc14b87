const TONE_SECONDS = 0.16;

/** Two soft tones: rising for good news, falling for bad. */
export function chime(good: boolean): void {
  const audio = new AudioContext();
  const oscillator = new OscillatorNode(audio, { frequency: good ? 660 : 440 });
  const volume = new GainNode(audio, { gain: 0.15 });
  oscillator.frequency.setValueAtTime(good ? 880 : 330, TONE_SECONDS);
  volume.gain.setTargetAtTime(0, TONE_SECONDS, TONE_SECONDS / 2);
  oscillator.connect(volume).connect(audio.destination);
  // An open context keeps an audio thread awake.
  oscillator.addEventListener('ended', () => void audio.close());
  oscillator.start();
  oscillator.stop(TONE_SECONDS * 4);
}
