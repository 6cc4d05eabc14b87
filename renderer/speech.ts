export const NO_VOICE = 'This system has no voice for Ami, so she will only write.';

const VOICE_WAIT_MS = 2000;

/** The list arrives late, and can run to thousands of voices, so it is asked for only when needed. */
async function hasVoice(): Promise<boolean> {
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((resolve) => {
      speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
      setTimeout(resolve, VOICE_WAIT_MS);
    });
  }
  return speechSynthesis.getVoices().length > 0;
}

/** False when the system cannot speak. */
export async function speak(text: string): Promise<boolean> {
  if (!(await hasVoice())) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = 'en';
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return true;
}
