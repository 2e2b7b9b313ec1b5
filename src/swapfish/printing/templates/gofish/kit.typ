#import "../look.typ": kit, style, t
#show: style.with(if kit.title == "" { t("kit.goFish.title", target: kit.target) } else { kit.title })

#for part in ("rules", "cards", "sums") {
  if part in kit.parts { include part + ".typ" }
}
