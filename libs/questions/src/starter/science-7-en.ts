import { choice, claim, number, right, skill, typed } from './builders';
import { ANY_KEYBOARD, type LessonSet } from './lesson-set';

export const science7En: LessonSet = {
  key: 'science-7-en',
  title: 'Science 7: From cells to stars',
  language: 'en',
  subject: 'science',
  grade: 7,
  ...ANY_KEYBOARD,
  questions: [
    ...skill('Cells and plants', [
      typed(
        'nucleus',
        'The control centre of a plant or animal cell, which holds most of its DNA',
        ['nucleus', 'the nucleus', 'cell nucleus'],
        'The DNA in the nucleus carries the instructions for building and running the cell.',
      ),
      typed(
        'oxygen',
        'The gas that plants give off in photosynthesis, and that we need to stay alive',
        ['oxygen', 'O2', 'O₂'],
        'Plants use light to turn carbon dioxide and water into sugar and oxygen.',
      ),
      choice(
        'plant-cell-parts',
        'Which of these does a leaf cell have that an animal cell lacks?',
        [right('Cell wall'), 'Cell membrane', right('Chloroplasts'), 'Cytoplasm', 'Mitochondria'],
        'A wall supports a leaf cell and chloroplasts catch its light; animal cells have the other three as well.',
      ),
      claim(
        'plants-respire',
        'Plants respire only at night.',
        false,
        'Plant cells respire day and night; it is photosynthesis that stops in the dark.',
      ),
    ]),
    ...skill('Matter', [
      typed(
        'electron',
        'The particle in an atom that has a negative charge',
        ['electron', 'an electron', 'electrons', 'the electron'],
        'Electrons are negative, protons are positive and neutrons have no charge.',
      ),
      choice(
        'compound',
        'Which of these is a compound?',
        ['Air', 'Iron', right('Pure water'), 'Sea water'],
        'Water is hydrogen and oxygen chemically joined; iron is an element, and air and sea water are mixtures.',
      ),
      choice(
        'salt-from-water',
        'How can you get the salt back out of salty water?',
        ['Pour it through filter paper', right('Evaporate the water'), 'Stir it with a magnet', 'Let the salt settle'],
        'Dissolved salt passes through a filter, but it stays behind when the water evaporates.',
      ),
      claim(
        'dissolved-mass',
        'When 10 g of sugar dissolves in 100 g of water, the drink has a mass of 110 g.',
        true,
        'The sugar is still there, spread out in particles too small to see.',
      ),
    ]),
    ...skill('Forces and energy', [
      typed(
        'friction',
        'The force between two rubbing surfaces that slows a sliding box',
        ['friction', 'frictional force', 'friction force'],
        'Friction acts against sliding and warms both surfaces, as when you rub your hands.',
      ),
      typed(
        'kinetic',
        'The kind of energy that an object has because it is moving',
        ['kinetic', 'kinetic energy'],
        'The faster an object moves and the more mass it has, the greater its kinetic energy.',
      ),
      choice(
        'on-the-moon',
        'An astronaut takes a hammer from Earth to the Moon. What happens to the hammer?',
        [
          'Its mass gets smaller.',
          right('Its weight gets smaller.'),
          'Its weight becomes zero.',
          'Its mass gets bigger.',
        ],
        'Its mass stays the same, but the Moon’s gravity pulls on it only about a sixth as hard.',
      ),
      number(
        'runner',
        'A runner covers 400 metres in 80 seconds. What is her average speed in metres per second?',
        '5',
        'Speed is distance divided by time: 400 ÷ 80 = 5.',
      ),
    ]),
    ...skill('Light and sound', [
      choice(
        'thunder',
        'Why do you see lightning before you hear its thunder?',
        [
          'The thunder is made later.',
          'Eyes react faster than ears do.',
          right('Light is faster than sound.'),
          'Clouds hold the sound back.',
        ],
        'Both start together, but the light arrives almost at once while the sound takes about three seconds a kilometre.',
      ),
      choice(
        'sound-travels',
        'Which of these can sound travel through?',
        [right('Air'), right('Water'), 'A vacuum', right('Steel')],
        'Sound is a vibration passed from particle to particle, and a vacuum has none to pass it on.',
      ),
      choice(
        'bent-straw',
        'A straw in a glass of water looks bent at the surface. What causes this?',
        ['Reflection', 'Absorption', 'Evaporation', right('Refraction')],
        'Light changes speed as it passes from water into air, and that changes its direction.',
      ),
      claim(
        'red-apple',
        'A red apple looks red because it absorbs red light.',
        false,
        'The apple reflects red light into your eyes and absorbs most of the other colours.',
      ),
    ]),
    ...skill('Earth and space', [
      typed(
        'galaxy',
        'A huge system of stars, gas and dust, such as the Milky Way',
        ['galaxy', 'a galaxy', 'galaxies'],
        'Gravity holds a galaxy together, and the Sun is one of billions of stars in ours.',
      ),
      choice(
        'seasons',
        'What causes the seasons on Earth?',
        ['Its changing distance from the Sun', right('The tilt of its axis'), 'The Moon’s shadow', 'Its daily spin'],
        'The half of Earth that is tilted towards the Sun gets longer days and more direct light, so it has summer.',
      ),
      choice(
        'light-year',
        'What does a light year measure?',
        ['Time', 'Brightness', right('Distance'), 'Speed'],
        'A light year is how far light travels in one year.',
      ),
      claim(
        'sun-is-a-star',
        'The Sun is a star.',
        true,
        'It looks bigger and brighter than the other stars because it is so much closer to us.',
      ),
    ]),
  ],
};
