/** By colour. Each shape comes once solid and once with a white centre, so no two differ by colour alone. */
export const FLAVOURS = [
  { name: { tr: 'Çilek', en: 'Strawberry' }, hex: '#ff3355', shape: 'round', hasCentre: false },
  { name: { tr: 'Portakal', en: 'Orange' }, hex: '#ff8a14', shape: 'square', hasCentre: false },
  { name: { tr: 'Limon', en: 'Lemon' }, hex: '#ffdc1f', shape: 'diamond', hasCentre: false },
  { name: { tr: 'Nane', en: 'Mint' }, hex: '#22cf5e', shape: 'square', hasCentre: true },
  { name: { tr: 'Yaban mersini', en: 'Blueberry' }, hex: '#1f9dff', shape: 'round', hasCentre: true },
  { name: { tr: 'Üzüm', en: 'Grape' }, hex: '#c04dff', shape: 'diamond', hasCentre: true },
] as const;
