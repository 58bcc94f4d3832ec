// The microphone and the camera.

/** @typedef {"voice" | "video" | "silent_video"} Manner */

/**
 * MP4 comes first, as every phone plays it. Its codecs are named, or Chromium would put Opus in it.
 * @type {Record<Manner, string[]>}
 */
const TYPES = {
  voice: ["audio/mp4;codecs=mp4a.40.2", "audio/webm;codecs=opus"],
  video: ["video/mp4;codecs=avc1.42E01F,mp4a.40.2", "video/webm;codecs=vp8,opus", "video/webm;codecs=vp9,opus"],
  silent_video: ["video/mp4;codecs=avc1.42E01F", "video/webm;codecs=vp8", "video/webm;codecs=vp9"],
};

const MIB = 1 << 20;
/** The server's. A recording stops a little short of them, since a browser hands over its last part late. */
const LIMITS = { voice: { seconds: 180, bytes: 3 * MIB }, video: { seconds: 60, bytes: 16 * MIB } };
const SECONDS_SHORT = 1;
const SHARE_OF_BYTES = 0.85;

const CAMERA = { facingMode: "user", width: { ideal: 640 }, height: { ideal: 480 }, frameRate: { ideal: 24 } };

/**
 * Starts recording, or throws if the browser or the player does not allow it.
 * @param {Manner} manner
 * @param {number} room The most seconds.
 */
export async function record(manner, room) {
  const kind = manner === "voice" ? "voice" : "video";
  const type = TYPES[manner].find((type) => MediaRecorder.isTypeSupported(type));
  if (!type) throw new Error("this browser records nothing that the server takes");
  const stream = await navigator.mediaDevices.getUserMedia({ audio: manner !== "silent_video", video: kind === "video" && CAMERA });
  const release = () => stream.getTracks().forEach((track) => track.stop());
  const recorder = begin(stream, type, release);
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const most = Math.min(room, LIMITS[kind].seconds);
  const stop = () => recorder.state !== "inactive" && recorder.stop();
  const timer = setTimeout(stop, (most - SECONDS_SHORT) * 1000);

  /** @type {Blob[]} */
  const parts = [];
  recorder.ondataavailable = ({ data }) => {
    parts.push(data);
    if (parts.reduce((bytes, { size }) => bytes + size, 0) > LIMITS[kind].bytes * SHARE_OF_BYTES) stop();
  };
  /** @type {Promise<{file: Blob, seconds: number}>} It also comes when a call or an unplugged cable takes the device. */
  const finished = new Promise((resolve) => {
    recorder.onstop = () => {
      clearTimeout(timer);
      release();
      resolve({ file: new Blob(parts, { type: type.split(";")[0] }), seconds: Math.max(Math.round(elapsed()), 1) });
    };
  });
  return { kind, stream, most, elapsed, stop, finished };
}

/**
 * @param {MediaStream} stream
 * @param {string} mimeType
 * @param {() => void} release
 */
function begin(stream, mimeType, release) {
  try {
    const audioBitsPerSecond = mimeType.includes("mp4") ? 96_000 : 48_000; // Windows has no AAC below 96.
    const recorder = new MediaRecorder(stream, { mimeType, audioBitsPerSecond, videoBitsPerSecond: 900_000 });
    recorder.start(1000);
    return recorder;
  } catch (error) {
    release();
    throw error;
  }
}
