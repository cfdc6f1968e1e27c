"""Random positions of an ending, for the scripts that use the Syzygy tables."""

import random

import chess


def random_position(ending: str, rng: random.Random) -> chess.Board:
    white, black = ending.split("v")
    men = white + black.lower()
    while True:
        board = chess.Board(None)
        board.turn = rng.choice(chess.COLORS)
        for letter, square in zip(men, rng.sample(chess.SQUARES, len(men))):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        if board.is_valid() and not board.is_checkmate() and not board.is_stalemate():
            return rng.choice([board, board.mirror()])
