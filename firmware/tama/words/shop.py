# Written by `tama art` from assets/words/shop.toml. Edit that file.
# fmt: off
ACTIONS = (
    (b'Buy', b'Comprar'),
    (b'Put on', b'Poner'),
    (b'Take off', b'Quitar'),
)
QUESTION = (b'Buy it?', b'\xbfComprar?')
LACKING = (b'Short by', b'Te faltan')
OWNED = (b'Bought', b'Comprado')
IN_ROOM = (b"It's in\nthe room", b'Est\xe1 en\nsu cuarto')
EARN = (b'To earn coins', b'Para ganar monedas')
HOW = (b'Visit every day,\nand play Numbers\nand Office.', b'Ven cada d\xeda\ny juega a N\xfameros\ny Oficina.')
NAMES = (
    (b'Cap', b'Gorra'),
    (b'Bow', b'Lazo'),
    (b'Party hat', b'Gorro de fiesta'),
    (b'Beanie', b'Gorro de lana'),
    (b'Top hat', b'Sombrero'),
    (b'Crown', b'Corona'),
    (b'Wizard hat', b'Gorro m\xe1gico'),
    (b'Wreath', b'Flores'),
    (b'Rug', b'Alfombra'),
    (b'Lamp', b'L\xe1mpara'),
    (b'Bed', b'Cama'),
    (b'Fish bowl', b'Pecera'),
    (b'Radio', b'Radio'),
    (b'Toy train', b'Tren'),
)
