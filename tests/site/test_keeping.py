"""What the standalone site does with two tabs, a full store, no store, and a new version."""

from playwright.sync_api import expect

from helpers.small_games import SUDOKU

GAME = f"/play/sudoku?puzzle={SUDOKU}"
FILL_THE_STORE = """() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function (value, key) {
        if (key === "summary") throw new DOMException("", "QuotaExceededError");
        return put.call(this, value, key);
    };
}"""


def write(player, x, digit):
    player.settle()
    player.tap((x + 0.5, 0.5))
    player.press(digit)


def expect_first_cells(player, digits):
    for x, digit in enumerate(digits):
        expect(player.page.locator(f'#stage .site[data-at="{x},0"]')).to_have_text(digit)


def test_a_move_made_before_python_has_loaded_outlives_its_tab(new_tab):
    first = new_tab()
    first.shell.route(
        "**/engine-worker.js", lambda route: route.fulfill(content_type="text/javascript")
    )
    first.open("/")
    first.push("Play Slitherlink")
    first.settle()
    first.tap((4.5, 4))
    game = first.shell.url.partition("#")[2]
    first.shell.close()
    second = new_tab()
    second.open(game)
    second.settle()
    second.reload()
    expect(second.page.get_by_role("button", name="Undo")).to_be_enabled()


def test_two_tabs_and_a_full_store_lose_nothing(new_tab):
    one, other = new_tab(), new_tab()
    one.open(GAME)
    other.open(GAME)
    write(one, 0, "1")
    one.settle()
    (engine,) = (each for each in other.shell.workers if "engine" in each.url)
    engine.evaluate(FILL_THE_STORE)
    write(other, 1, "2")
    expect(other.shell.locator("#trouble")).to_contain_text("no room")
    engine.evaluate("makeRoom()")
    other.settle()
    expect(other.shell.locator("#trouble")).to_be_hidden()
    other.shell.close()
    one.reload()
    expect_first_cells(one, "12")


def test_a_browser_that_will_not_store_says_so(new_tab):
    def refuse(route):
        script = f"{route.fetch().text()}; indexedDB.open = () => {{ throw new Error(); }};"
        route.fulfill(body=script, content_type="text/javascript")

    player = new_tab()
    player.shell.route("**/block-store.js", refuse)
    player.open(GAME)
    write(player, 0, "1")
    player.settle()
    expect(player.shell.locator("#trouble")).to_contain_text("will not let Gridwit save")


def test_a_new_version_waits_for_the_last_tab_to_close(new_tab, folder, network):
    player = new_tab()
    player.open(GAME)
    write(player, 0, "1")
    player.await_offline_copy()
    (old,) = folder.glob("v-*")
    old.rename(folder / "v-new")
    for file in filter(lambda path: path.is_file(), folder.iterdir()):
        file.write_text(file.read_text().replace(old.name, "v-new"))
    player.shell.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (!registration.waiting) await new Promise((resume) => setTimeout(resume, 100));
    }""")
    network.close()
    player.reload()
    assert old.name in player.shell.frames[-1].url
    player.shell.goto("about:blank")
    player.shell.wait_for_timeout(2000)
    player.open(GAME)
    assert "v-new" in player.shell.frames[-1].url
    expect_first_cells(player, "1")


def test_the_address_of_a_game_opens_its_puzzle_in_another_browser(new_tab, context):
    player = new_tab()
    player.open(GAME)
    stranger = context.browser.new_page()
    stranger.goto(player.shell.url)
    expect(stranger.frame_locator("iframe").locator("#stage .digit")).to_have_count(
        78, timeout=60_000
    )
