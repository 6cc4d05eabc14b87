// What the names of the files in a Downloads folder say about them.
const PARTIAL = /\.(crdownload|part|download)$/;
/** yt-dlp fetches a stream in pieces, such as film.mp4.part-Frag4.part, and adds each to film.mp4.part. */
const FRAGMENT = /^(.+\.part)-Frag\d+(\.part)?$/;
/** yt-dlp fetches picture and sound in turn, as film.f137.mp4 and film.f140.m4a, and then joins them. */
const STREAM = /^(.+)\.f(\d|hls|dash|http)[^.]*\.\w+$/;
/** yt-dlp joins or repairs a film under a name such as film.temp.mp4. */
const CONVERSION = /\.temp\.\w+$/;

export function isPartial(name: string): boolean {
  return PARTIAL.test(name);
}

export function finalNameOf(name: string): string {
  return name.replace(PARTIAL, '');
}

/** Safari downloads into a folder, and at the end replaces the folder with what is inside it. */
export function isSafariFolder(name: string): boolean {
  return name.endsWith('.download');
}

/** For a fragment, the name of the partial file that it will be added to. */
export function wholeOf(name: string): string | undefined {
  return FRAGMENT.exec(name)?.[1];
}

export function isStream(name: string): boolean {
  return STREAM.test(finalNameOf(name));
}

export function isConversion(name: string): boolean {
  return CONVERSION.test(name);
}

/** What the files of one download have in common: "film" for film.mp4.part or film.f137.mp4. */
export function stemOf(name: string): string {
  const finalName = finalNameOf(name);
  return STREAM.exec(finalName)?.[1] ?? finalName.replace(/\.\w+$/, '');
}

/** Whether a file could be the outcome of a download, and is not part of the work on one. */
export function couldBeOutcome(name: string): boolean {
  const isHidden = name.startsWith('.');
  const isWork = isPartial(name) || FRAGMENT.test(name) || name.endsWith('.ytdl');
  return !isHidden && !isWork;
}
