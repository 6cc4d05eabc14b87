/** False when the system cannot speak. Only trying tells: its list of voices can be seconds late. */
export function speak(text: string): Promise<boolean> {
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = document.documentElement.lang;
    utterance.onend = () => resolve(true);
    // A later remark cutting this one short is no failure.
    utterance.onerror = ({ error }) => resolve(error === 'canceled' || error === 'interrupted');
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
}
