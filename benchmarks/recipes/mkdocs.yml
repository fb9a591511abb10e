# For MkDocs and Zensical alike. The benchmark adds the plugins.
site_name: Benchmark
theme:
  name: material
  font: false
  # Without pruning, every page carries the whole navigation, which is unfair to them on a large site.
  features: [navigation.prune]
markdown_extensions: [tables, toc]
