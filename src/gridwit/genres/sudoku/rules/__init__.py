"""The kernels that carry out the techniques. `telling` puts their deductions into words."""
