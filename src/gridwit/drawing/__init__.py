"""Draws scenes on paper and as pictures: PDF, SVG and PNG. It knows roles, and no genre."""
