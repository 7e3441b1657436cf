"""`python -m tools.reader.score`: the shipped classifiers alone, on the lines kept for making choices."""

from tools.reader.corpus import development_lines, score

if __name__ == "__main__":
    print(*(f"{name} {value:.1%}" for name, value in score(development_lines()).items()), sep="; ")
