/** Chromium finds a voice by the language's tag, but eSpeak NG lists Chinese as Mandarin. */
function voiceTagFor(tag: string): string {
  if (!tag.startsWith('zh')) return tag;
  const tags = speechSynthesis.getVoices().map(({ lang }) => lang);
  return tags.includes('cmn') && !tags.includes(tag) ? 'cmn' : tag;
}

/** False when the system cannot speak. Only trying tells: its list of voices can be seconds late. */
export function speak(text: string): Promise<boolean> {
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = voiceTagFor(document.documentElement.lang);
    utterance.onend = () => resolve(true);
    // A later remark cutting this one short is no failure.
    utterance.onerror = ({ error }) => resolve(error === 'canceled' || error === 'interrupted');
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
}
