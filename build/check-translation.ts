// `npx tsx build/check-translation.ts TAG`: lists what is wrong with shared/locales/TAG.ftl.
import { readCatalogue, translatedLanguages } from './catalogue.ts';
import { faultsOf } from './translation-faults.ts';

const [tag = ''] = process.argv.slice(2);
const known = translatedLanguages();
if (!known.includes(tag)) {
  console.error(`Name a translation in shared/locales/: ${known.join(', ')}`);
  process.exit(2);
}
const faults = faultsOf(tag, readCatalogue(tag), readCatalogue('en'));
console.log(faults.length > 0 ? faults.join('\n') : `${tag}.ftl is in order.`);
process.exitCode = faults.length > 0 ? 1 : 0;
