// A stalled download or a killed worker sends no error, so silence has to be timed.

const PATIENCE_SECONDS = 20;

/**
 * Calls `bark` after a silence. Seconds are counted one by one, so that a laptop's sleep or a
 * frozen tab is not taken for one.
 * @param {() => void} bark
 */
export function watchdog(bark, patience = PATIENCE_SECONDS) {
  let silence = 0;
  const timer = setInterval(() => ++silence === patience && bark(), 1000);
  return {
    feed() {
      silence = 0;
    },
    stop: () => clearInterval(timer),
  };
}
