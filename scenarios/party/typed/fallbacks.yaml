import: english
