// The kit's data, and the words of its catalogs.

#let kit = json(bytes(sys.inputs.kit))

#let placeholder = regex("\\{\\{(\\w+)\\}\\}")

// A message as the catalog has it. A count chooses its plural form.
#let message(key, language: kit.language, count: none) = {
  let (_, ..path, name) = key.split(".")
  let group = path.fold(kit.messages.at(language), (group, part) => group.at(part))
  group.at((name, ..if count == 1 { (name + "_one",) }, name + "_other").find(form => form in group))
}

#let filled(string, values) = {
  let at = 0
  for found in string.matches(placeholder) {
    [#string.slice(at, found.start)#values.at(found.captures.first())]
    at = found.end
  }
  [#string.slice(at)]
}

// A message, filled in. What it has between stars is bold; stars in the values mean nothing.
#let t(key, language: kit.language, ..values) = {
  let parts = message(key, language: language, count: values.at("count", default: none)).split("*")
  for (at, part) in parts.enumerate() {
    if calc.odd(at) { strong(filled(part, values.named())) } else { filled(part, values.named()) }
  }
}

// A language without its region, as Typst takes it.
#let tongue(language) = language.split("-").first()
