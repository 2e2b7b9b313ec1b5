export const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Tells of a long silence. It counts the seconds that the page is in view, so a tablet's sleep is no silence. */
export class Watchdog {
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly onSilence: () => void) {}

  /** Starts the count afresh. */
  allow(seconds: number): void {
    this.stop();
    this.timer = setInterval(() => {
      if (document.hidden || --seconds > 0) return;
      this.stop();
      this.onSilence();
    }, 1000);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
