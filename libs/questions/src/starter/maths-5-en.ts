import { choice, claim, estimate, number, right, skill, tex, typed } from './builders';
import { ANY_KEYBOARD, type LessonSet } from './lesson-set';

export const maths5En: LessonSet = {
  key: 'maths-5-en',
  title: 'Maths 5: Fractions, decimals and shapes',
  language: 'en',
  subject: 'maths',
  grade: 5,
  ...ANY_KEYBOARD,
  questions: [
    ...skill('Whole numbers', [
      choice(
        'order-of-operations',
        tex`What is \(2 + 3 \times 4\)?`,
        ['9', right('14'), '20', '24'],
        tex`Multiply before you add: \(3 \times 4 = 12\), and 2 more makes 14.`,
      ),
      number(
        'egg-boxes',
        'A farmer packs 156 eggs into boxes of 12. How many boxes does she fill?',
        '13',
        'Ten boxes hold 120 eggs, and the other 36 fill three more.',
      ),
      choice(
        'factors',
        'Which of these are factors of 24?',
        [right('3'), '5', right('8'), '9', right('12'), '48'],
        'A factor divides a number with nothing left over; 48 is a multiple of 24, not a factor.',
      ),
      estimate(
        'estimate-product',
        'A theatre has 21 rows of 49 seats. Estimate the number of seats by rounding first.',
        ['1029', '50'],
        tex`Rounding gives \(20 \times 50 = 1000\), which is close to the exact answer, 1029.`,
      ),
    ]),
    ...skill('Fractions', [
      number(
        'add-fractions',
        tex`Sam eats \(\frac{1}{2}\) of a pizza and Mia eats \(\frac{1}{4}\) of it. What fraction do they eat altogether?`,
        '3/4',
        tex`A half is two quarters, so \(\frac{2}{4} + \frac{1}{4} = \frac{3}{4}\).`,
      ),
      choice(
        'equivalent-fraction',
        tex`Which fraction is equal to \(\frac{2}{3}\)?`,
        [tex`\(\frac{3}{4}\)`, tex`\(\frac{3}{2}\)`, tex`\(\frac{4}{9}\)`, right(tex`\(\frac{8}{12}\)`)],
        'Multiplying the top and the bottom by the same number, here 4, keeps a fraction’s value.',
      ),
      number(
        'stickers',
        tex`You have 35 stickers and give away \(\frac{2}{5}\) of them. How many do you give away?`,
        '14',
        'One fifth of 35 is 7, so two fifths is 14.',
      ),
      claim(
        'eighth-and-sixth',
        tex`\(\frac{1}{8}\) is greater than \(\frac{1}{6}\).`,
        false,
        'The more equal slices you cut a cake into, the smaller each slice is.',
      ),
    ]),
    ...skill('Decimals', [
      choice(
        'greatest-decimal',
        'Which number is the greatest?',
        ['0.68', '0.098', right('0.7'), '0.625'],
        'Compare the tenths first: seven tenths beats six tenths, however many digits follow.',
      ),
      number(
        'add-decimals',
        'A frog jumps 1.6 metres and then 0.75 metres. How many metres is that in all?',
        '2.35',
        tex`Line up the decimal points: \(1.60 + 0.75 = 2.35\).`,
      ),
      choice(
        'times-hundred',
        tex`What is \(3.4 \times 100\)?`,
        ['3.400', '34', right('340'), '3400'],
        'Multiplying by 100 moves every digit two places to the left, so 3 ones become 3 hundreds.',
      ),
      claim(
        'trailing-zero',
        '0.5 and 0.50 are the same number.',
        true,
        'Five tenths and fifty hundredths are both one half.',
      ),
    ]),
    ...skill('Percentages', [
      number(
        'penalties',
        'Ada scores 9 of her 10 penalties. What percentage does she score?',
        '90%',
        tex`Per cent means out of a hundred, and \(\frac{9}{10} = \frac{90}{100}\).`,
      ),
      choice(
        'same-as-quarter',
        tex`Which of these are equal to \(\frac{1}{4}\)?`,
        [right('25%'), '0.4', right('0.25'), '14%', '4%'],
        'A quarter of 100 is 25, so one quarter is 25 hundredths.',
      ),
      choice(
        'ten-percent',
        'What is 10% of 250?',
        ['2.5', '10', right('25'), '240'],
        'Ten per cent is one tenth, so divide by 10.',
      ),
      claim('half-is-fifty', '50% of 18 is 9.', true, 'Fifty per cent is fifty out of a hundred, which is one half.'),
    ]),
    ...skill('Shapes and measures', [
      number(
        'rug-area',
        'A rectangular rug is 4 metres long and 3 metres wide. What is its area in square metres?',
        '12',
        tex`Three rows of four one-metre squares cover the rug: \(4 \times 3 = 12\).`,
      ),
      typed(
        'perimeter',
        'The distance all the way around the outside of a polygon',
        ['perimeter', 'the perimeter'],
        'To find a perimeter, add up the lengths of all the sides.',
      ),
      choice(
        'acute-angle',
        'Which angle is acute?',
        [right(tex`\(65^\circ\)`), tex`\(90^\circ\)`, tex`\(115^\circ\)`, tex`\(180^\circ\)`],
        tex`An acute angle is smaller than a right angle, which is \(90^\circ\).`,
      ),
      choice(
        'kilometres',
        'How many metres are there in 2.5 kilometres?',
        ['25', '250', '2005', right('2500')],
        'A kilometre is 1000 metres, so two and a half of them make 2500.',
      ),
    ]),
  ],
};
