// The audio worklet. It plays the blocks of interleaved stereo that it receives, and reports the
// number of blocks played and of underruns.

class BlockPlayer extends AudioWorkletProcessor {
  /** @type {Float32Array[]} */
  blocks = [];
  offset = 0;
  played = 0;
  underruns = 0;
  isStarved = true;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => this.blocks.push(data);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    const [block] = this.blocks;
    if (block) {
      for (let frame = 0; frame < left.length; frame += 1) {
        left[frame] = block[this.offset++];
        right[frame] = block[this.offset++];
      }
      if (this.offset >= block.length) {
        this.blocks.shift();
        this.offset = 0;
        this.played += 1;
      }
    } else if (!this.isStarved) {
      this.underruns += 1;
    }
    this.isStarved = !block;
    if (this.offset === 0)
      this.port.postMessage({ played: this.played, underruns: this.underruns });
    return true;
  }
}

registerProcessor("block-player", BlockPlayer);
