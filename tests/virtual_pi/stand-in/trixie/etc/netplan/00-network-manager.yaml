network: {version: 2, renderer: NetworkManager}
