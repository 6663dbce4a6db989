SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.journal (
    link text NOT NULL,
    page bigint NOT NULL,
    entries text NOT NULL
);
CREATE TABLE public.links (
    id text NOT NULL,
    token_hash text NOT NULL,
    bytes bigint NOT NULL,
    visited_at bigint NOT NULL,
    solved_at bigint,
    ending text
);
CREATE TABLE public.parcels (
    link text NOT NULL,
    sealed bytea NOT NULL
);
CREATE TABLE public.rooms (
    link text NOT NULL,
    epoch bigint NOT NULL
);
CREATE TABLE public.snapshots (
    link text NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.totals (
    version bigint NOT NULL,
    bytes bigint NOT NULL,
    checked_at bigint NOT NULL
);
INSERT INTO public.journal VALUES ('y8szbfcnzmfbcqyqg98c', 1, '[{"type":"seated","ticketHash":"4e297e274b75b16b3c8bca05d849577d","name":"Ann"}]');
INSERT INTO public.journal VALUES ('y8szbfcnzmfbcqyqg98c', 2, '[{"type":"moved","seat":1,"numbers":[1,0,0,0,0,0],"at":1798703274250}]');
INSERT INTO public.journal VALUES ('y8szbfcnzmfbcqyqg98c', 3, '[{"type":"moved","seat":1,"numbers":[1,1,1000,0,0,0],"at":1798703274255}]');
INSERT INTO public.journal VALUES ('y8szbfcnzmfbcqyqg98c', 4, '[{"type":"moved","seat":1,"numbers":[0,7],"at":1798703274265}]');
INSERT INTO public.journal VALUES ('y8szbfcnzmfbcqyqg98c', 5, '[{"type":"seated","ticketHash":"c8be0244c4899398410b0a1f36a3890a","name":""}]');
INSERT INTO public.journal VALUES ('y8szbfcnzmfbcqyqg98c', 6, '[{"type":"locked","isLocked":true}]');
INSERT INTO public.journal VALUES ('y8szbfcnzmfbcqyqg98c', 7, '[{"type":"renamed","seat":1,"name":"安安","isFinal":true}]');
INSERT INTO public.journal VALUES ('fhx7089yvhh6fyzw2312', 1, '[{"type":"seated","ticketHash":"4e297e274b75b16b3c8bca05d849577d","name":"Ann"}]');
INSERT INTO public.journal VALUES ('fhx7089yvhh6fyzw2312', 2, '[{"type":"seated","ticketHash":"e6a7c534a808123a7cb81b40aa6213d4","name":"Ben"}]');
INSERT INTO public.journal VALUES ('fhx7089yvhh6fyzw2312', 3, '[{"type":"announced","puzzle":{"kind":"grid","size":"2x2","rule":"swap","gap":"last","scramble":"random","cut":"square","join":false},"startsAt":1798703278892}]');
INSERT INTO public.journal VALUES ('fhx7089yvhh6fyzw2312', 4, '[{"type":"dealt","position":"P1111PG2HED","at":1798703278893},{"type":"entered","seat":1},{"type":"entered","seat":2}]');
INSERT INTO public.journal VALUES ('fhx7089yvhh6fyzw2312', 5, '[{"type":"played","seat":1,"moves":["1-3 1-2 1-4"],"at":1798703278911}]');
INSERT INTO public.journal VALUES ('fhx7089yvhh6fyzw2312', 6, '[{"type":"removed","seat":2}]');
INSERT INTO public.journal VALUES ('fhx7089yvhh6fyzw2312', 7, '[{"type":"ended"}]');
INSERT INTO public.links VALUES ('cd51984bb2m4ryjwkfvn', '91b0e0adf24dd01a39dbb0fc34183788', 17609, 1798703273986, NULL, NULL);
INSERT INTO public.links VALUES ('y8szbfcnzmfbcqyqg98c', 'ec9d40c58ab65a075570d352fd2b9021', 83382, 1798703274021, NULL, NULL);
INSERT INTO public.links VALUES ('fhx7089yvhh6fyzw2312', '401f63ea3e527ed8e8c568d87547c11c', 83388, 1798703274075, NULL, NULL);
INSERT INTO public.parcels VALUES ('cd51984bb2m4ryjwkfvn', '\x0134a321fd91ee596cb3b47310b494296e7e7ab8186c13185950b984e2c27fbe54545f7cf8028b92a98c717c2f627d3b4a04e1e284aa2defc4c009a5f4133f2fc24095c0a8d56d971a0ffc934027b0c96067cb01bc297701b568fa4b9df63ca5a14d5ac3fc9482bf5304cdf413bc3708ee2951b63949bff0867a8a3aea14df1630e02a0a7fe5814819dc34041327c2cabca3b6d627d282c9fc8fb1640175e16bcec4796fa9a84fedaeb7ab013a264149e608b5f58f9cc8403f82290e0be1b8ce220fe9ac7e927887290a14ad3729de8afe88305c3efe01974cb916d76d72db375add5638464cb040816a2ba095347f474562c60bb74fab81e4e56d81333861afb0bcf346b5a48ae655c61c1a65f83ae9fdd590b30e71b0f535f512bc8d966f1bc87937e07b32d591be8951672b3218f6ccdce999b69c0cbbc6a8f36ba7e69d862856a6ef2ed45f26b59c1bb63bdd893a2f78c7cfb52b704c005f678616cb74e5ae1f5bd46bae1d9e6b5c7f252def99784ea3f36d42919987b08cd06126e7215a1a95f60430e655be6b383e961b60ec8ccb9895d2b20a6ac44e197aba0772471493ad27cecb97cea7f9ef6b85ff9f4474f8857fa1030d1aa5fe85319b74c1b9bedfb208bfa0f8d7c47407cb4de2e248b8ab7502d12b72be9618fecf9684f039eb700bc7a4964d4b047f3343f82b65e0f9042c0c357f2ac5f0d4c0d682e7a230cc0ef33daf857300e1474cf0e7faea74bc4173d9d91df402b93855bfa31cba1ebffe52c017ad2858ba3f9e73d5c4b2bac20bbdad950f2f452569e5522d414644b3e2fe85d5254becdcc10ec7521caf51b4f3b596ad3f0e52c1a7c90729b41cbd80f1b8457b51c447f4d1720e4f49c932feec59e364101e85f0b7174ced06aafcdeedf81fcfe9d1b629ebe86a466b2c7aefb141f83b11191465f829b92d9d6c47a255db054fa64a01d0b4fb2d6fdf58da0230bf00d4e33ac4782f6c78b4c9acda58a76136aa47feb91e68863458c5e87c29b085eae4266967c7d18ba34be9dfb223243441e3016e07684b70cc7e60f09862eb1e171c94559567b2e7a5d09da24ccc9454dfe16e0b13954be6aa571103aa50c880e71bb6804aca7754d2c00ac43692230459117976e6c941739c06c8e970ec68d9bdba0ff2eab40d49a8e19a2d61b153abe68b1bb770f8f6bdbaa8b9bfed28cfee93998a2ef405831d38a062caf2a4158e8dc14ec95b8c87816a298341312469ac051c9836faa148a18c34302a30e72218aec7d7d883566f1728ee569b07d9f710e16d8dd6465280b50c4ff9d6f086778a2b9693a2e472fb4781a670fd8cb32e67aa59314107f042d03451a6caccdfed7ad793bd371cea00aa9c974175a13692b508854641015dbaad828b7b0b291a52c5eb8ba0eb4b81d1402bf606849260861b90b9884bed7307ec48997e23ee486ab3933fa84138aca343a1dc3a1454ef51c1364d5417b67d65b8b73a917c0badec00c2c8e27b3ae85390a693cc6a4479a3faff5dc497939ce3f6ac7951cdec4168357cd3fe5badefaab56e12e5df2f02cc48c6b843ae22de395b46302e134c18bb9e5a4e5fd9c4e1093629cf77951e3d8962e6c02bfe8282fa24acd40c328abe9cad6758e720c9db021362a8b2d787691291b01bb787363111fb5f009706468a3f5d53137ebf8a0b30fd7e36bdb73c5b267f4ad21bb36161cf2b773d7cf2a86d690245e8ee66bd8389');
INSERT INTO public.parcels VALUES ('y8szbfcnzmfbcqyqg98c', '\x019eedb56203957b922c5a476a70928bd6c16ba2ffd24e67cb7d2edfe5404b6719049e8c8fe91d6a4fdff53db66c3a7f75739ef1fb0fecc097832382a7043a998355449e96dada0f0efabef630a98b6c88ae2bf6625a757e35aebe974c23df1d2c265c6683039dfa0003a025a9625e93fc8990a238edf25f246f2a32834ed4b9f6e51059cc6d891221e0836b9c51c4aed364a912d57772ef1c61a5285139173271f4ca4195e101d176bba888ae3b7526f8a6cddd7f6b8f87f8d00286fcadabe823ae4e1d4757244dd101bc1090c413a4738ac25ffc0ac7c90187590921ff4a4820de6d65154702b1c0fddcc31ca4bc81ed42c634451b9769031583662d7262108e2cbba559338f9ae4a16eaafd1c29395b84f6f2331f2c9ff18355f198af54c99c3fa2608b32adc8bbb7091b10c831a954ff8a9ba684af50bcf0f268b9b91f5a213991cb4a7c8b2d5960d95aa54053ef04d6e0041003f373a9f0f1d51e3930b09cb2e74455f4315f9029c26af55a1be12bdedf5270f4bbf4ab1a533243dc407db10205c99287a0b39947267e6bbc7c8715297935f9c3931ee623f47552a65846a26efa7a5aea6ebc5ce038e571583576fc822f37e2e21dec7be8d3fa18ec36e54ed9b25618cf1e4049a67b01ebe263c887fba58f280632e88847ef6940eb7ddad846ea1a7c4254401f2eb134fb29752fccf75dfa57de52e604586629510a28cca73d77cb8951a636238d0826e6d94e3035bb3d9b7b8539b4e324f45c36b55ead2a55358f943a7c805a93614187c492935fa2ea96cf40abb68d218c6b86b9e929a3a076f30d95e2adc71001fe7e9ece695a03118bcf1e3083a6f0c22c25f0cc14bdadc5f98397757fab71a3a8576afe9b307de04e3a29dc6f252d4dbef16e7dc32a7907507bf8cc9977f2e38f272cf2f82df293d862c657078ea2e1cb453520cd8bedd8d89473c6f845d17fefe2179ee46c7bc4fd1bdba7b7fae320d71faadc64aadfa2cbd4f3e0fa05ce6e368fe3538012aeb7ea561d7a74cdebfe3144d3ee0d442a097d4640f881b5ed0f38c0cc50cdaea5030edaa01e03efabe025bc60fa5b9138707289c4cd523712ecdeca0be1938739c7aa2a4d81ae56c3bcfe8839f4c89bd03e3739a825feb1b37f809202f21c9336cf5fd8eb8aa60b1062406acfecc8ab9227c88a655eae4ba1b9e69f069196a195222e174862af76cd37151514444c5419c4b1ffa12c3461ae811a9aaf4ca375f8f22cbae5c5c1291a9848709fc1a0f9bfb270f37220994fa4af2c3a2f9e00532a468e39dc95a8497e6b309104dbdd6fb1d43d4de8e299018453f69fb68b60b01e9e34477e91011157b252f81e203cec3ba9f90f9399e9a9a43fb8d3cdd9587f4100d131c40f1256371739e0bd1952989ced0bf9bae7f9a538ccd5ac424d293e6c210c417564c0b0c6a028cba0477c74b69a27b8741134ac6faddc604fa2924d5ae4df675169d39de3d63ac3b5a7195758972947464878a01de9f07961ef68cfc950cad8653521024f729955d87af7c239ef83c029086d0bd836b650e51c5f890d452cd9d2290f02db24f0c64a547e711439262756');
INSERT INTO public.parcels VALUES ('fhx7089yvhh6fyzw2312', '\x0120446ee9da5cd993c3d13bc71769ade6c1b2ec2ccf24a87018eed60bd024bedce9f541095b95033e07c15aad2dbb720b9c10e1dd8e653af7ba407a96f3aaa686a5c2804da93db7b7c622c23603c5895259725f9bdc68088a9eaeebad879b163032d7432b59046d130e7a0041f9aaa07f64d4bc95fff2ad16b44290b8914261378dd534cd0c22f3b29c2e4f6622335e554c78cb00c3136fd932d13715c4c6a1719301a29804a07dc9a9e95e2d7139db2c420b10f1741c563d9f2e876c6040f52e3ebbba83bf08a33359a09e89005a056eb41830344a03e9d34c4ec2b48892f3ddb31c3a044a7fd99312cddf40851339740d40b8728e4a99911d388d29e3dce5baeb33d9c40831fc5916a08932b6723d4c9713f2f93bdee20daf25bc7d9c5c816b530ce00952caed2a874834d17094a47e59b27ace876e619b614229f46c411b90e3acdd501b2eafa92aa97f80ce23a8b858377426e1a5b4d8655f7d2181038a9a32fbd6a828f69fd4c2073b8270e9e6a7e14084252930a94f717a0f27cc2c81b9b54b739a5d5cf22c9bb6ef8fdecb434d7e86350f219c61ae071db9a291c1d35d7ceae255e77b25d3bd848b2cc7aa1b94b244e5fd08bfb7666912092c976c5c75891cc2c20363fc3134c5627bf14b2cc5e67f228287cb6e855b56fbe347b3b112ca25dfa3e3d12c7ce504ac6ad12d2332ae1ffc1efca5cc749dc792185bc1563d93165ac8e247da0b7908ce520cb3fb309072f38e08ee6a531a85d624cd0caf709f943c82bd2e9fbad835844c014c910590cb325c532e465f98d9d028ae8aecbc4b35f500d1199c02c32343e91088151c8ea43c17b118b954442051144360ca56d90d38ff99857f028917b46d0a4b1fe13af0a953037ab5d18b0850941212962fe42bd494cfdf228a3449b8728e729196fea3f31d20552c122dacd1a4f75a0879f75244b232b32c7a1b43270e6943f9e9c849ef97bbb08f6d67d8726c1ab405c5d6e15f1cb673a4033ca24a64a05263217c7acb7b6f255d9ba0b327a3ba43beab3cbc5f3a337c8123862acb6a4065da7dff721373b01ec1db953bb23c3424b2c9aea3823bb0c77eb88bdd1eccc94919dbc3c1134ece3bab6d425cf789ec6fb9398f0d27e82c0c6287f8e07b34862429956ca7a308626087e949015bb9d9df7e326c598803b6e2acdd4b0b7bc6c48e49a0c009c838f136285d8bcfc3629cc1921db6902b400ecfffd762544593b757bb2f2d2d3acc065573479088cd5183da4cee0624b9fb65fbd296e466752b4b1a4ebb62713b3e3b1ae17275b980aea3109d5395428b4a28746ac64dee7e422ecc5f793274c9681b45a8d08d7e82e098f6537bc649b0fb2ee951a95a3c3ece90663fd95522df3c86bfde96e75eefba21c855801e872849ece8e1106e0724aaa6993c27798fc101b421afc3f82bca1f3b6f2d24cd45d0bf8b82f34748527556d7847b3ee559b5761e5c7350f2e2227d7606a426c1f0dc42c32c61ff631780c85610a1baa45d9fc91b7e44043bcc13e655d23afae43f7130e6d8d64aa98f9b6b767e2cb75a51f3fd77b4d79484eb3f295ba152ec1782559ee4d47bdb987149305ade7a216652487f42321003bc0ca0d382324f480f1ed81e0c73e68566a7b986b92dc8fe0bee4fcebb1fee4a7ae1853632117d98f3f5fa6a829a8ca98ac3558a0b34301f39fc363184');
INSERT INTO public.rooms VALUES ('y8szbfcnzmfbcqyqg98c', 1);
INSERT INTO public.rooms VALUES ('fhx7089yvhh6fyzw2312', 1);
INSERT INTO public.snapshots VALUES ('y8szbfcnzmfbcqyqg98c', '{"roster":{"people":[],"isLocked":false},"game":{"together":{"saved":"jigsaw1.EDofofs-35q9CAABAAAAAAv-7_D35ggEEBAAr6ggE9x9_DEGAA_5ggE_tigEEHAA8-7_Dqm__DEAAA1l__DstigEEFAA1gkgEg6ggEEDAA0hkgE7l__DECAAjz9_D2y9_DEIAA7sigEptigEELAApy9_DxtigEEJAA4sigE7y9_DEKAAsm__Dqy9_DEEw1sny4D","holds":[],"tally":{"movedAt":null,"joins":{},"traces":{}}}}}');
INSERT INTO public.snapshots VALUES ('fhx7089yvhh6fyzw2312', '{"roster":{"people":[],"isLocked":false},"game":{"race":{"puzzle":{"kind":"grid","size":"2x2","rule":"swap","gap":"last","scramble":"random","cut":"square","join":false},"seconds":3600,"phase":"lobby","round":0,"startsAt":0,"deal":null,"racers":{},"points":{}}}}');
INSERT INTO public.totals VALUES (1, 184379, 0);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (link, page);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.parcels
    ADD CONSTRAINT parcels_pkey PRIMARY KEY (link);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (link);
ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (link);
CREATE INDEX links_by_visit ON public.links USING btree (visited_at);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_link_fkey FOREIGN KEY (link) REFERENCES public.rooms(link);
ALTER TABLE ONLY public.parcels
    ADD CONSTRAINT parcels_link_fkey FOREIGN KEY (link) REFERENCES public.links(id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_link_fkey FOREIGN KEY (link) REFERENCES public.links(id);
ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_link_fkey FOREIGN KEY (link) REFERENCES public.rooms(link);
