#!/usr/bin/env python
from classroom.cli import main

if __name__ == "__main__":
    main()
