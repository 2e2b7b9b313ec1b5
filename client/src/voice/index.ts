export { sound } from "./sounds";
export { type Manner, say } from "./speech";
export { useSpoken } from "./useSpoken";
export { MuteButton, SoundSwitch, VoiceButtons } from "./VoiceButtons";
