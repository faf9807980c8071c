# Publishes the page on GitHub Pages. This workflow has not been run.
# Under Settings > Pages, set Source to GitHub Actions. Then start it from the Actions tab.
name: Publish the page
on: workflow_dispatch
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: make web ARGS="--site build/site"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site
      - id: deploy
        uses: actions/deploy-pages@v4
