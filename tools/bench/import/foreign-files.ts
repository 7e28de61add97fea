// The formats that Teneffüs reads but does not write. The set's texts hold nothing that XML must escape.
import { columnLetter, type WrittenSet } from '@teneffus/formats';
import type { QuestionContent } from '@teneffus/questions';
import { strToU8, zipSync } from 'fflate';

const MOODLE_TYPES = { text: 'shortanswer', choice: 'multichoice', boolean: 'truefalse', number: 'numerical' };
const OPEN_XML = 'http://schemas.openxmlformats.org';

function moodleQuestion({ type, prompt, answers, choices = answers }: QuestionContent, at: number): string {
  const offered = type === 'boolean' ? ['true', 'false'] : choices;
  return [
    `<question type="${MOODLE_TYPES[type]}">`,
    `<name><text>Soru ${at + 1}</text></name>`,
    `<questiontext format="html"><text><![CDATA[<p>${prompt}</p>]]></text></questiontext>`,
    ...offered.map((text) => `<answer fraction="${answers.includes(text) ? 100 : 0}"><text>${text}</text></answer>`),
    '</question>',
  ].join('\n');
}

export function moodleXml({ questions }: WrittenSet): Uint8Array {
  return strToU8(
    `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${questions.map(moodleQuestion).join('\n')}\n</quiz>`,
  );
}

function testLines({ type, prompt, answers: [answer = ''], choices = [] }: QuestionContent, at: number): string[] {
  const keys = {
    choice: columnLetter(choices.indexOf(answer)),
    boolean: answer === 'true' ? 'Doğru' : 'Yanlış',
    text: answer,
    number: answer,
  };
  const lettered = choices.map((text, place) => `${columnLetter(place)}) ${text}`);
  return [`${at + 1}. ${prompt}`, ...lettered, `Cevap: ${keys[type]}`, ''];
}

export function typedTest({ questions }: WrittenSet): Uint8Array {
  return strToU8(questions.flatMap(testLines).join('\n'));
}

export function wordTest({ questions }: WrittenSet): Uint8Array {
  const paragraphs = questions
    .flatMap(testLines)
    .map((line) => `<w:p><w:r><w:rPr><w:lang w:val="tr-TR"/></w:rPr><w:t>${line}</w:t></w:r></w:p>`);
  return zipSync({
    '_rels/.rels': strToU8(
      `<Relationships xmlns="${OPEN_XML}/package/2006/relationships"><Relationship Id="rId1" Target="word/document.xml"
Type="${OPEN_XML}/officeDocument/2006/relationships/officeDocument"/></Relationships>`,
    ),
    'word/document.xml': strToU8(
      `<w:document xmlns:w="${OPEN_XML}/wordprocessingml/2006/main"><w:body>${paragraphs.join('')}</w:body></w:document>`,
    ),
  });
}
