export { sound } from "./sounds";
export { type Manner, say } from "./speech";
export { sayAgain, useSpoken } from "./useSpoken";
export { MuteButton, SoundSwitch, VoiceButtons } from "./VoiceButtons";
