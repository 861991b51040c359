// Prints what npm's ase-parser finds in Aseprite files, one fact a line, for random_edits_test.cpp to compare.
// Usage: node describe_aseprite.js PACKAGE_FOLDER FILE...
const crypto = require('crypto');
const fs = require('fs');
const Aseprite = require(process.argv[2]);

const digest = (bytes) => crypto.createHash('md5').update(bytes).digest('hex');

// The package skips user data, and drops the place of a tilemap's cel. This notes both as the chunks go by.
class Reader extends Aseprite {
  constructor(buffer) {
    super(buffer, '');
    this.owners = [];
    this.notes = [];
  }

  readChunk() {
    const chunk = super.readChunk();
    if (chunk.type === 0x2020) {
      const data = this._buffer.subarray(this._offset, this._offset + chunk.chunkSize - 6);
      const owner = this.owners.shift();
      if (owner && data.readUInt32LE(0) !== 0)
        this.notes.push(`data ${owner} ${digest(data)}`);
    } else if (chunk.type === 0x2004) {
      this.owners = [`layer ${this.layers.length}`];
    } else if (chunk.type === 0x2022) {
      this.owners = [`slice ${this.slices.length}`];
    } else if (chunk.type === 0x2023) {
      this.owners = [];
    }
    return chunk;
  }

  readFrameTagsChunk() {
    super.readFrameTagsChunk();
    this.owners = this.tags.map((tag, number) => `tag ${number}`);
  }

  readCelChunk(size) {
    const at = this._offset;
    const place = {layerIndex: this.readWord(at), xpos: this.readShort(at + 2), ypos: this.readShort(at + 4),
      opacity: this.readByte(at + 6)};
    this.owners = [`cel ${place.layerIndex} ${this.frames.length}`];
    return {...place, ...super.readCelChunk(size)};
  }
}

for (const path of process.argv.slice(3)) {
  const file = new Reader(fs.readFileSync(path));
  file.parse();
  const lines = [`file ${file.fileSize} ${file.width}x${file.height} ${file.colorDepth}`, ...file.notes];
  file.layers.forEach(({flags, ...layer}, number) => lines.push(
      `layer ${number} ${layer.name} ${layer.type} ${layer.layerChildLevel} ${layer.blendMode} ${layer.opacity} ` +
      [flags.visible, flags.editable, flags.background, flags.reference].map(Number).join('')));
  file.frames.forEach((frame, number) => {
    lines.push(`frame ${number} ${frame.frameDuration}`);
    for (const cel of frame.cels) {
      lines.push(`cel ${cel.layerIndex} ${number} ${cel.xpos},${cel.ypos} ${cel.opacity} ` +
          `${cel.link === undefined ? 'own' : 'link'} ${digest(cel.rawCelData)}`);
    }
  });
  const directions = ['Forward', 'Reverse', 'Ping-pong', 'Ping-pong Reverse'];
  file.tags.forEach((tag, number) => lines.push(
      `tag ${number} ${tag.name} ${tag.from} ${tag.to} ${directions.indexOf(tag.animDirection)} ${tag.repeat}`));
  file.slices.forEach((slice, number) => slice.keys.forEach((key) => lines.push(
      `slice ${number} ${slice.name} ${key.frameNumber} ${key.x},${key.y} ${key.width}x${key.height}`)));
  console.log(lines.join('\n') + '\nend');
}
