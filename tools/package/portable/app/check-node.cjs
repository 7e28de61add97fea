// In old syntax, so that the Node it refuses can still read it.
var fs = require('fs');
var path = require('path');

var have = process.versions.node.split('.').map(Number);

/** A range is like ^20.19.0 or >=24. */
function isMet(range) {
  var least = range.match(/\d+/g).map(Number);
  if (have[0] !== least[0]) return have[0] > least[0] && range.indexOf('>=') !== -1;
  return have[1] >= (least[1] || 0);
}

if (!require('./package.json').engines.node.split('||').some(isMet)) {
  console.error(fs.readFileSync(path.join(__dirname, 'needs-node.txt'), 'utf8'));
  console.error('Bu bilgisayardaki sürüm / This computer has: ' + process.versions.node);
  process.exit(1);
}
