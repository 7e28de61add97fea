// Word's equations (Office Math) as TeX.
import { childOf, elementsOf, textOf, type XmlElement } from '../xml-tree';
import { valueOf } from './word-xml';

const ACCENTS: Partial<Record<string, string>> = {
  '\u20D7': 'vec',
  '\u0305': 'overline',
  '\u0303': 'tilde',
  '\u0307': 'dot',
  '\u20E1': 'overleftrightarrow',
};
const OPERATORS: Partial<Record<string, string>> = { '∑': '\\sum', '∏': '\\prod', '∫': '\\int' };
const SPELLED: Partial<Record<string, string>> = { '\\': '\\backslash ', '^': '\\wedge ', '~': '\\sim ' };
const FUNCTION = /^(sin|cos|tan|cot|log|ln|lim|min|max)$/;

function runTex(run: XmlElement): string {
  const text = elementsOf(run, 't').map(textOf).join('');
  if (FUNCTION.test(text)) return `\\${text} `;
  const escaped = text.replace(/[\\^~{}%$#&_]/g, (mark) => SPELLED[mark] ?? `\\${mark}`);
  const isWords = childOf(run, 'rPr', 'nor') !== undefined || /[çğıöşü]|\p{L}{2} \p{L}{2}/iu.test(text);
  // TeX would put a space after a decimal comma.
  return isWords && !/[\\^~]/.test(text) ? `\\text{${escaped}}` : escaped.replace(/(?<=\d),(?=\d)/g, '{,}');
}

function fence(mark: string): string {
  return mark === '' ? '.' : mark.slice(0, 1).replace(/[{}]/, '\\$&');
}

export function texOf(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith('Pr') || element.name === 'del') return '';
  const { name } = element;
  const part = (child: string) => texOf(childOf(element, child));
  const parts = (child: string, separator: string) => elementsOf(element, child).map(texOf).join(separator);
  const setting = (child: string) => valueOf(element, `${name}Pr`, child);
  const script = (mark: string, tex: string) => (tex === '' ? '' : `${mark}{${tex}}`);
  const scripts = () => script('_', part('sub')) + script('^', part('sup'));

  switch (name) {
    case 'r':
      return runTex(element);
    case 'f':
      return setting('type') === 'lin'
        ? `${part('num')}/${part('den')}`
        : `\\${setting('type') === 'noBar' ? 'genfrac{}{}{0pt}{}' : 'frac'}{${part('num')}}{${part('den')}}`;
    case 'sSup':
    case 'sSub':
    case 'sSubSup':
      return part('e').replace(/^(?![\p{L}\d]+$).*/su, '{$&}') + scripts();
    case 'sPre':
      return `{}${scripts()}${part('e')}`;
    case 'rad':
      return `\\sqrt${part('deg').replace(/.+/s, '[$&]')}{${part('e')}}`;
    case 'd':
      return `\\left${fence(setting('begChr') ?? '(')}${parts('e', setting('sepChr') ?? '|')}\\right${fence(setting('endChr') ?? ')')}`;
    case 'nary':
      return `${OPERATORS[setting('chr')?.charAt(0) ?? '∫'] ?? setting('chr') ?? ''}${scripts()} ${part('e')}`;
    case 'acc':
      return `\\${ACCENTS[setting('chr')?.charAt(0) ?? ''] ?? 'widehat'}{${part('e')}}`;
    case 'bar':
      return `\\${setting('pos') === 'top' ? 'overline' : 'underline'}{${part('e')}}`;
    case 'limLow':
      return `\\underset{${part('lim')}}{${part('e')}}`;
    case 'limUpp':
      return `\\overset{${part('lim')}}{${part('e')}}`;
    case 'm':
    case 'eqArr':
      return `\\begin{matrix}${parts(name === 'm' ? 'mr' : 'e', '\\\\ ')}\\end{matrix}`;
    case 'mr':
      return parts('e', '&');
    default:
      return elementsOf(element).map(texOf).join('');
  }
}
