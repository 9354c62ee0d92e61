"""As the page applies a difference, once it has been through JSON."""


def with_difference(view, difference):
    merged = view | difference["replaced"]
    for field, patch in difference["patched"].items():
        if isinstance(view[field], list):
            merged[field] = [*(dict(enumerate(view[field])) | by_index(patch)).values()]
        else:
            gone = {key for key, item in patch.items() if item is None}
            merged[field] = {k: item for k, item in (view[field] | patch).items() if k not in gone}
    return {field: value for field, value in merged.items() if field not in difference["removed"]}


def by_index(patch):
    return {int(index): item for index, item in patch.items()}
