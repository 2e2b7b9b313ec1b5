export { sound } from "./sounds";
export { type SpeechOptions, say, stopSpeaking } from "./speech";
export { TapForBell } from "./TapForBell";
export { sayAgain, sayPrompts, useSpoken } from "./useSpoken";
export { MuteButton, SoundSwitch, VoiceButtons } from "./VoiceButtons";
