"""Parts of the screens, by role, label and data attribute. Class names are hashed, so no test may use one."""

ANNOUNCER = "body > [role=log]"
CARD = '[data-spot^="card-"]'
RESULTS = 'section[aria-label="Results"]'
LIT = "[data-lit]"
RAISED = "[data-raised]"

# Go Fish
MIDDLE = "[data-spot=middle]"
COUNTING = "[data-spot=counting]"
SETS = '[data-spot^="sets-"]'
OPEN_HANDS = '[data-spot^="spread-"]'
RIVAL = 'button[data-spot^="seat-"]'
NUMBER = 'button[aria-label^="Ask for a"]'
LAY = 'button[aria-label="Lay these cards"]'
DOT = "[data-fill=dot]"
MISSING_DOT = "[data-fill=missing]"

# The Trading Game
WORD = "[role=img] > [lang=en]"
HAND_WORD = f"{CARD} {WORD}"
LISTED_WORD = f"main li {WORD}"
CLASSMATE = 'button[data-spot^="seat-"]'
PARTNER = "[data-spot=partner]"
DIALOGUE = "main [role=log]"
REPLY = 'fieldset[aria-label="Tap your answer."] button'
WISH = 'button[aria-label^="I want"]'
OWN_SIGN = "[role=img] > [data-sign]"
SIGN_KEY = "button[data-sign]"
SCORE = f"{RESULTS} ol:last-of-type > li > :last-child"

# A teacher's pages
PUPIL = "li > button:has(bdi)"
WORD_PICTURE = 'button[aria-label^="Picture for"] img'
