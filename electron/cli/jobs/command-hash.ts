/** The app recognises a rerun by this hash, so it never needs the arguments themselves. */
export async function hashOf(
  folder: string | undefined,
  identity: readonly string[],
): Promise<string> {
  const { createHash } = await import('node:crypto');
  return createHash('sha256')
    .update(JSON.stringify([folder, ...identity]))
    .digest('hex');
}
