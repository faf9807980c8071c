"""What the window and the terminal say around the screen, in each of the pet's languages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Labels:
    buttons: dict[str, str]
    stopped: str
    levels: tuple[str, str]  # of a spare pin
    pin_keys: str
    # The window.
    in_menus: dict[str, str]  # what each button does there
    room: str
    switches: dict[str, str]  # by key
    hold: str
    more: str
    keys: dict[str, str]
    tips_title: str
    tips: tuple[str, ...]  # {} is the game minutes in a second of fast-forward
    pins_title: str
    # The terminal.
    button_keys: dict[str, str]
    room_keys: tuple[str, str, str, str]
    legend: tuple[str, ...]
    hold_which: str
    holding: str  # {} is a button


LABELS = {
    "en": Labels(
        buttons={"reset": "Reset", "feed": "Feed", "play": "Play", "speed": "Speed"},
        stopped="The firmware has stopped. O starts it again.",
        levels=("low", "high"),
        pin_keys="G: next pin. X flips it. - and +: volts.",
        in_menus={"reset": "back", "feed": "left", "play": "choose", "speed": "right"},
        room="THE ROOM",
        switches={
            "l": "Light",
            "n": "Noise",
            "c": "Clap",
            "tab": "Fast-forward",
            "b": "Hear the buzzer",
        },
        hold="hold",
        more="MORE KEYS",
        keys={"M": "Menu", "U": "USB, cells, low cells", "O": "Off and on", "Q": "Save and quit"},
        tips_title="TIPS",
        tips=(
            "Hold Speed for the menu.",
            "Hold Reset 2 s for a new pet.",
            "It sleeps when it is dark and quiet.",
            "Fast-forward: {} game min a second.",
        ),
        pins_title="SPARE PINS",
        button_keys={"reset": "[R]eset", "feed": "[F]eed", "play": "[P]lay", "speed": "[S]peed"},
        room_keys=("[L]ight", "[N]oise", "[C]lap", "[Tab] fast"),
        legend=(
            "Arrows walk and move in menus, Enter chooses, Backspace goes back. M: menu.",
            "H, then a button, holds it until the next key: H R for 2 s is a new pet.",
            "U: USB, cells, low cells. O turns it off and on. Q saves and quits.",
        ),
        hold_which="Hold which button? R, F, P or S.",
        holding="Holding {}: any key lets go.",
    ),
    "es": Labels(
        buttons={"reset": "Reiniciar", "feed": "Alimentar", "play": "Jugar", "speed": "Acelerar"},
        stopped="El firmware se detuvo. La tecla O lo reinicia.",
        levels=("bajo", "alto"),
        pin_keys="G: otro pin. X lo cambia. - y +: voltios.",
        in_menus={"reset": "volver", "feed": "izquierda", "play": "elegir", "speed": "derecha"},
        room="LA HABITACIÓN",
        switches={
            "l": "Luz",
            "n": "Ruido",
            "c": "Aplaudir",
            "tab": "Avance rápido",
            "b": "Oír el zumbador",
        },
        hold="mantén",
        more="MÁS TECLAS",
        keys={
            "M": "Menú",
            "U": "USB, pilas, pilas bajas",
            "O": "Apagar y encender",
            "Q": "Guardar y salir",
        },
        tips_title="CONSEJOS",
        tips=(
            "Mantén Acelerar para ver el menú.",
            "Mantén Reiniciar: otra mascota.",
            "Duerme a oscuras y en silencio.",
            "Avance rápido: {} min por segundo.",
        ),
        pins_title="PINES LIBRES",
        button_keys={
            "reset": "R:Reiniciar",
            "feed": "F:Alimentar",
            "play": "P:Jugar",
            "speed": "S:Acelerar",
        },
        room_keys=("L:luz", "N:ruido", "C:aplaudir", "Tab:rápido"),
        legend=(
            "Las flechas mueven, Enter elige y Retroceso vuelve. M: menú.",
            "H y un botón lo mantiene hasta otra tecla: H R por 2 s trae otra mascota.",
            "U: USB, pilas, pilas bajas. O apaga y enciende. Q guarda y sale.",
        ),
        hold_which="¿Qué botón mantienes? R, F, P o S.",
        holding="Mantienes {}: otra tecla lo suelta.",
    ),
}
