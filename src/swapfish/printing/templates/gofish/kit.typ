#import "../look.typ": kit, style
#show: style.with("Addition Go Fish: make " + str(kit.target))

#for part in ("rules", "cards", "sums") {
  if part in kit.parts { include part + ".typ" }
}
