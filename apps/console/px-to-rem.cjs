// The console's styles are written in pixels, as Material's are. Built in rem, they follow the browser's font size:
// boxes and breakpoints grow with the text, as they do under zoom.

const PX_PER_REM = 16;
const WIDEST_HAIRLINE_PX = 2;

const inRem = (css) =>
  css.replace(/url\([^)]*\)|"[^"]*"|'[^']*'|(?<![\w.])(\d*\.?\d+)px\b/g, (whole, px) =>
    Number(px) > WIDEST_HAIRLINE_PX ? `${px / PX_PER_REM}rem` : whole,
  );

module.exports = () => ({
  postcssPlugin: 'px-to-rem',
  Once(sheet) {
    sheet.walkDecls((declaration) => void (declaration.value = inRem(declaration.value)));
    sheet.walkAtRules(/^(media|container)$/, (rule) => void (rule.params = inRem(rule.params)));
  },
});
module.exports.postcss = true;
