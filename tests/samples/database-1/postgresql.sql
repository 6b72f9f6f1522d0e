--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: taledeck_announce(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.taledeck_announce() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
        IF TG_OP = 'INSERT' THEN
            PERFORM pg_notify('taledeck',
                json_build_object('game', NEW.game, 'version', NEW.version)::text);
        ELSE
            PERFORM pg_notify('taledeck', json_build_object('game', OLD.id)::text);
        END IF;
        RETURN NULL;
    END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: actions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.actions (
    game text NOT NULL,
    version integer NOT NULL,
    entry text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: deck_pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deck_pictures (
    deck text NOT NULL,
    path text NOT NULL,
    picture text NOT NULL
);


--
-- Name: decks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.decks (
    hash text NOT NULL,
    source text NOT NULL,
    last_offered bigint NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id text NOT NULL,
    kind text NOT NULL,
    deck text NOT NULL,
    seed text NOT NULL,
    secret text NOT NULL,
    at_home integer NOT NULL
);


--
-- Name: pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pictures (
    hash text NOT NULL,
    data bytea NOT NULL
);


--
-- Name: shelf; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shelf (
    place integer NOT NULL,
    name text NOT NULL,
    deck text NOT NULL
);


--
-- Name: taledeck_format; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.taledeck_format (
    version integer NOT NULL
);


--
-- Data for Name: actions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.actions VALUES ('lucky-puma-lemon-965', 1, '{"do":"open","deck":"crown","name":"Zoë","token_hash":"909c5f51a016c1290b7b7a6655a4570b16820628b679488f539efcc9d36782cf","private":false}', 1798171640558349);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 1, '{"do":"open","deck":"crown","name":"Ana","token_hash":"06c663f3cb45a80a122cc2619a055502b9c28cb0643ec0a9baefec7e60070403","private":false}', 1798171640576346);
INSERT INTO public.actions VALUES ('lucky-puma-lemon-965', 2, '{"do":"choose","option":0,"by":1}', 1798171640593827);
INSERT INTO public.actions VALUES ('lucky-puma-lemon-965', 3, '{"do":"choose","option":0,"by":1}', 1798171640598478);
INSERT INTO public.actions VALUES ('lucky-puma-lemon-965', 4, '{"do":"choose","option":0,"by":1}', 1798171640604897);
INSERT INTO public.actions VALUES ('lucky-puma-lemon-965', 5, '{"do":"choose","option":0,"by":1}', 1798171640609593);
INSERT INTO public.actions VALUES ('lucky-puma-lemon-965', 6, '{"do":"undo","key":"once","by":1}', 1798171640613772);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 2, '{"do":"choose","option":0,"by":1}', 1798171640624383);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 3, '{"do":"choose","option":0,"by":1}', 1798171640632018);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 4, '{"do":"choose","option":0,"by":1}', 1798171640640981);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 5, '{"do":"choose","option":0,"by":1}', 1798171640648295);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 6, '{"do":"choose","option":0,"by":1}', 1798171640655109);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 7, '{"do":"choose","option":0,"by":1}', 1798171640663393);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 8, '{"do":"choose","option":0,"by":1}', 1798171640671103);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 9, '{"do":"choose","option":0,"by":1}', 1798171640679476);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 10, '{"do":"choose","option":0,"by":1}', 1798171640686412);
INSERT INTO public.actions VALUES ('snowy-wombat-hill-173', 11, '{"do":"choose","option":0,"by":1}', 1798171640693754);
INSERT INTO public.actions VALUES ('lucky-puma-lemon-965', 7, '{"do":"join","name":"Wanda","token_hash":"4a06c350d31a3d9317947232650472776647334bc811af16647b5d10fc768130","watch":false,"reclaim":null,"at_home":false}', 1798171640701605);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 1, '{"do":"open","deck":"tiger","name":"Ana","token_hash":"b9556dd447f9af8c1a51be1764a7dccf828a8e8b0eadea3d834ac0badff295c8","private":false}', 1798171640705149);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 2, '{"do":"join","name":"Bo","token_hash":"c6d14661b43a47a157ea86412bcd88e553c3001c60d36a146bd9ec274096aea1","watch":false,"reclaim":null,"at_home":false}', 1798171640711422);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 3, '{"do":"join","name":"Cy","token_hash":"2fa7736741f02b58c71d9cd62846dedd82d2f72dcb0284f5a6896e9efd326320","watch":false,"reclaim":null,"at_home":false}', 1798171640716956);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 4, '{"do":"join","name":"Di","token_hash":"4cd78cbb444338edcd44bc96a34f7cf7ec2063cb8bbc7532f58f4254089f6c39","watch":false,"reclaim":null,"at_home":false}', 1798171640724709);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 5, '{"do":"things","things":["key","shell","an acorn"],"by":1}', 1798171640728900);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 6, '{"do":"add-companion","by":1,"name":"Wren"}', 1798171640732958);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 7, '{"do":"start","by":1}', 1798171640739948);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 8, '{"do":"say","text":"J’ai le <b>poisson</b> 🐟","by":2}', 1798171640748249);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 9, '{"do":"ask","text":"picture","by":2,"answers":{"78e4c18294da6181":["Scene 0-09."],"5a984b5482366f62":["Scene 0-04."]}}', 1798171640751727);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 10, '{"do":"leave","by":4}', 1798171640759908);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 11, '{"do":"remove","member":3,"to":2,"by":1}', 1798171640772521);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 12, '{"do":"join","name":"Bo again","token_hash":"5e8cf7047e336dc776d72873d255a510ebb76d63572f6f91db66cf9d1a82a966","watch":false,"reclaim":2,"at_home":false}', 1798171640781067);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 13, '{"do":"grant","member":12,"by":1}', 1798171640785399);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 14, '{"do":"tell","member":6,"card":"78e4c18294da6181","end":"before","by":1}', 1798171640790192);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 15, '{"do":"tell","member":6,"card":"5a984b5482366f62","end":"before","by":1}', 1798171640793131);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 16, '{"do":"play","card":"3fb726ec950aaa11","end":"after","by":1}', 1798171640798172);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 17, '{"do":"play","card":"994583de6d72d30a","end":"after","by":1}', 1798171640801483);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 18, '{"do":"play","card":"25cdf8710bd4b3f7","end":"after","by":1}', 1798171640804381);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 19, '{"do":"play","card":"b4efac1cfb454003","end":"after","by":12}', 1798171640809180);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 20, '{"do":"play","card":"c785dd4e3af7c1ba","end":"after","by":12}', 1798171640812604);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 21, '{"do":"play","card":"46e283c5d68f9f6d","end":"after","by":12}', 1798171640815261);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 22, '{"do":"play","card":"1a0d992603791aab","end":"after","by":12}', 1798171640818090);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 23, '{"do":"play","card":"c5235a75101d0f1f","end":"after","by":12}', 1798171640820460);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 24, '{"do":"play","card":"5d38ed27970a55a4","end":"after","by":12}', 1798171640822591);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 25, '{"do":"play","card":"fa483700420035d7","end":"after","by":12}', 1798171640824709);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 26, '{"do":"move","card":"5a984b5482366f62","to":4,"by":12}', 1798171640828453);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 27, '{"do":"recite","member":12,"by":1}', 1798171640832529);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 28, '{"do":"agree","by":12}', 1798171640834713);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 29, '{"do":"close","by":1}', 1798171640836784);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 30, '{"do":"reveal","by":1}', 1798171640838735);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 31, '{"do":"reveal","by":1}', 1798171640840727);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 32, '{"do":"reveal","by":1}', 1798171640842632);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 33, '{"do":"next","by":1}', 1798171640844840);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 34, '{"do":"point","card":"d43dfad871607a6d","at":[0.25,0.5],"by":12}', 1798171640848741);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 35, '{"do":"join","name":"The TV","token_hash":"0f16c7682a3e7a013dde0953ed75b84432cae3d5def5c38ba7b1224b42f4e2d3","watch":true,"reclaim":null,"at_home":false}', 1798171640851245);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 36, '{"do":"lock","by":1}', 1798171640853254);
INSERT INTO public.actions VALUES ('icy-wombat-cushion-502', 37, '{"do":"hand-over","member":12,"by":1}', 1798171640856881);
INSERT INTO public.actions VALUES ('gentle-owl-ladder-631', 1, '{"do":"open","deck":"rabbit","name":"Ana","token_hash":"2801907f958aa699051c099485bc773f23577041235954de63453b79d46233cf","private":false}', 1798171640896214);
INSERT INTO public.actions VALUES ('gentle-owl-ladder-631', 2, '{"do":"hide","by":1}', 1798171640902666);
INSERT INTO public.actions VALUES ('terminal:crown', 1, '{"do":"open","players":1}', 1798171641238039);
INSERT INTO public.actions VALUES ('terminal:crown', 2, '{"do":"choose","option":0}', 1798171641254292);
INSERT INTO public.actions VALUES ('terminal:crown', 3, '{"do":"choose","option":0}', 1798171641258106);
INSERT INTO public.actions VALUES ('terminal:crown', 4, '{"do":"choose","option":0}', 1798171641260982);
INSERT INTO public.actions VALUES ('terminal:crown', 5, '{"do":"choose","option":0}', 1798171641266260);


--
-- Data for Name: deck_pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p00.svg', '97db6c71fc3a5189d50eee987b8d61eab626160b941caf36a91840c946d4b7ed');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p01.svg', '6266d046130198e243b06224edbad38efd536fa8a34db892fca8cba237195788');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p02.svg', '270b24bfd6005e2ada5e7451f33b01fc4317bab477c07438b18345081fb32d08');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p03.svg', '03cd88862e7f460190c90d18f7a7c6311e83dd8b3c9f5c0b40e62a8b1f5ceced');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p04.svg', '7f7c0c77f7e563a35ddaeba1d6a23829db0e819d9df2adfc5f5628a16d79ee24');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p05.svg', 'e81edd1d2e3194c75a28d884d765204f6085d5beed86578d52b86068c63ae265');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p06.svg', '66bd7c8711d5764bf4cdf97a40b1c50647df6333f44d6a5c157718769f878864');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p07.svg', 'e70fce98d051e589a3d6557dda0abcb3ff068a942d78aceba35dfe5f6faca3c3');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p08.svg', '74c78ac6453078b6c64fa08d7fd011c53111d1b0e1b180d675279fec8fa3a28c');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p09.svg', 'b3d77a69004928af5bf75069aac2eaa4c21c63aceea5fd3b11f9d15065bff3e3');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p10.svg', '5140e568096fb4c7dd5bdd2ab53db2405e40675c8f86736b11b2678b5b649719');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p11.svg', '062b7b01bdc2ab83703d8ea14a7405de31dc110d540de7e261c0d8b6635addbd');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c0-p12.svg', 'f03dc86a10e46c05c75f1ed55e2e9ce442b1089fc1b91389f2b0c3b9972de0e3');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c1-p00.svg', '42fd1cc70408ce69579bf3c1dcfff35d4f152f230b710649028371f0f15aebe0');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c1-p01.svg', '1c5958c1663af5f99e98fd6825e628b5b44d3231c412704c2b33b6c02f082e32');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c1-p02.svg', 'f84928192e44d2b1544ef74d061d6f0be2347d838cf183db13472da834a1b096');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c1-p03.svg', '34783850faf9f36006b7845d72aa58c16c740041c56ba2cb21574481eed09f1f');
INSERT INTO public.deck_pictures VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'art/c1-p04.svg', '52e5c7fef9c93ac50ddbfb1dba9f6bec725fbbbe063477161982a91c7a8b818c');
INSERT INTO public.deck_pictures VALUES ('c9a9b9371823dc55f307b8d6b03f6bced7b7d30593bbbc7ebc7479188fbb1e11', 'art/gate.svg', 'a12a3cd9a7ebd3762a3f5e318c7baa67359262cc262c635adcd8f43d5aee1a09');
INSERT INTO public.deck_pictures VALUES ('c9a9b9371823dc55f307b8d6b03f6bced7b7d30593bbbc7ebc7479188fbb1e11', 'art/key.svg', 'a12a3cd9a7ebd3762a3f5e318c7baa67359262cc262c635adcd8f43d5aee1a09');
INSERT INTO public.deck_pictures VALUES ('c9a8ed183f253d0209432b08d53021b47c8a9f8d1e2d3969651a24dc43f69822', 'art/crunch.svg', 'e6d98073f44eec4a276b87d5c8f1fe145fa65cc3be7a7ffcc36f24e89dde2a4d');
INSERT INTO public.deck_pictures VALUES ('c9a8ed183f253d0209432b08d53021b47c8a9f8d1e2d3969651a24dc43f69822', 'art/hop.svg', 'b0fbabef59ec6d983144d6c516af4969918610f95712857678f4230690c49b6f');
INSERT INTO public.deck_pictures VALUES ('c9a8ed183f253d0209432b08d53021b47c8a9f8d1e2d3969651a24dc43f69822', 'art/nap.svg', 'd023b65ee9cca9ce4e370d526fa18a8340b32be46cd0e1b3da99dcf4a6da5ad5');
INSERT INTO public.deck_pictures VALUES ('c9a8ed183f253d0209432b08d53021b47c8a9f8d1e2d3969651a24dc43f69822', 'art/sniff.svg', '4311f25c912531709d9ed9f80bfec797bb1a51c4a1a5bc71cd59e41b623f831b');
INSERT INTO public.deck_pictures VALUES ('c9a8ed183f253d0209432b08d53021b47c8a9f8d1e2d3969651a24dc43f69822', 'art/wait.svg', 'cb6b5a8d08e2237e27b47be6e3e4c3a4162ae6465fb5e9d1fbb305ac727bdd67');


--
-- Data for Name: decks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.decks VALUES ('1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', 'format: 1
game: thread
title: A Thread Story
chapters:
- title: Chapter 1
  start: 3
  cards:
  - image: art/c0-p00.svg
    describe: Scene 0-00.
    story: Tale 0-00.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-00.
  - image: art/c0-p01.svg
    describe: Scene 0-01.
    story: Tale 0-01.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-01.
  - image: art/c0-p02.svg
    describe: Scene 0-02.
    story: Tale 0-02.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-02.
  - image: art/c0-p03.svg
    describe: Scene 0-03.
    story: Tale 0-03.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-03.
  - image: art/c0-p04.svg
    describe: Scene 0-04.
    story: Tale 0-04.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-04.
  - image: art/c0-p05.svg
    describe: Scene 0-05.
    story: Tale 0-05.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-05.
  - image: art/c0-p06.svg
    describe: Scene 0-06.
    story: Tale 0-06.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-06.
  - image: art/c0-p07.svg
    describe: Scene 0-07.
    story: Tale 0-07.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-07.
  - image: art/c0-p08.svg
    describe: Scene 0-08.
    story: Tale 0-08.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-08.
  - image: art/c0-p09.svg
    describe: Scene 0-09.
    story: Tale 0-09.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-09.
  - image: art/c0-p10.svg
    describe: Scene 0-10.
    story: Tale 0-10.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-10.
  - image: art/c0-p11.svg
    describe: Scene 0-11.
    story: Tale 0-11.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-11.
  - image: art/c0-p12.svg
    describe: Scene 0-12.
    story: Tale 0-12.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 0-12.
- title: Chapter 2
  start: 3
  cards:
  - image: art/c1-p00.svg
    describe: Scene 1-00.
    story: Tale 1-00.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 1-00.
  - image: art/c1-p01.svg
    describe: Scene 1-01.
    story: Tale 1-01.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 1-01.
  - image: art/c1-p02.svg
    describe: Scene 1-02.
    story: Tale 1-02.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 1-02.
  - image: art/c1-p03.svg
    describe: Scene 1-03.
    story: Tale 1-03.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 1-03.
  - image: art/c1-p04.svg
    describe: Scene 1-04.
    story: Tale 1-04.
    clues:
    - at:
      - 0.5
      - 0.25
      size: 0.1
      why: Clue 1-04.
debrief:
- up_to: 6
  text: Well tried.
', 1798171640);
INSERT INTO public.decks VALUES ('c9a8ed183f253d0209432b08d53021b47c8a9f8d1e2d3969651a24dc43f69822', '# yaml-language-server: $schema=./deck.schema.json
#
# A thread story, yours to change. From this folder:
#   taledeck studio .   lets you add pictures, drag them into order and place red loops
#   taledeck check .    proves that one order alone fits
format: 1
game: thread
title: The Patient Rabbit
language: en
blurb: Somebody has put a perfectly good carrot out of reach.

chapters:
  - title: The Nose
    start: 3  # the place of the picture that lies face up at the start
    closing: Good things come to those who wait, and sometimes a bed as well.

    # Things that change one way only, with their states in story order. They are how players
    # can tell the order: any two neighbours should show different states of one track.
    tracks:
      snowman: [begun, built, sagging, melted]
      carrot: [whole, half eaten, leaves only]

    # 4 to 25 pictures, in true order: SVG, PNG, JPEG or WebP, best at 7 wide by 12 high.
    cards:
      - image: art/sniff.svg
        # All that can be seen and nothing else, for players who cannot see it.
        describe: >-
          Snow falls on one big snowball. A whole carrot and a black hat lie on a red sledge, and a
          rabbit peeps over a drift.
        story: Someone has left lunch on a sledge.  # told at the reveal
        shows: {snowman: begun, carrot: whole}
        # Red loops. `at` is [across, down] from the top left, 0 to 1; `size` is a share of the width.
        clues:
          - {at: [0.35, 0.82], size: 0.5, why: The carrot and the hat are still on the sledge.}

      - image: art/hop.svg
        describe: >-
          Under the moon, a rabbit leaps towards the carrot nose of a tall snowman in a black hat,
          and falls short.
        story: By nightfall, lunch has become a nose.
        shows: {snowman: built, carrot: whole}
        clues:
          - {at: [0.57, 0.34], size: 0.5, why: The snowman stands straight and tall.}

      - image: art/wait.svg
        describe: >-
          A snowman sags and drips in the sun, his hat slipping and his whole carrot nose drooping.
          A rabbit sits under it, looking up.
        story: The rabbit has a better idea, and does nothing at all.
        shows: {snowman: sagging, carrot: whole}
        clues:
          - {at: [0.5, 0.56], size: 0.45, why: He has begun to melt.}

      - image: art/crunch.svg
        describe: A rabbit on the grass eats half a carrot. A black hat floats in a wide puddle.
        story: Lunch is served.
        shows: {snowman: melted, carrot: half eaten}
        clues:
          - {at: [0.47, 0.68], size: 0.3, why: Half of the carrot is left.}

      - image: art/nap.svg
        describe: >-
          Among flowers, a rabbit sleeps in an upturned black hat. The leaves of a carrot lie by a
          tiny puddle.
        story: It turns out that the hat is just the right size.
        shows: {snowman: melted, carrot: leaves only}
        clues:
          - {at: [0.22, 0.88], size: 0.25, why: Only the leaves are left.}

# Closing words. The first entry that covers the players'' errors is shown.
debrief:
  - {up_to: 0, text: Not a whisker out of place.}
  - {up_to: 3, text: The rabbit also needed more than one try.}
', 0);
INSERT INTO public.decks VALUES ('c9a9b9371823dc55f307b8d6b03f6bced7b7d30593bbbc7ebc7479188fbb1e11', 'format: 1
game: flip
title: The Errand
endings:
  won:
    title: Won
    text: You win.
  lost:
    title: Lost
    text: You lose.
    hint: Try less hard.
cards:
- number: 1
  front:
    text: Something happens.
    options:
    - text: Go on.
      do: take 2, take 3, all horse back, discard
  title: Setting out
- number: 2
  counter:
    luck:
      name: Luck
      start: 6
      at_max: draw hand
  chapter: The Road
- number: 3
  front:
    text: A gate. <img src=x onerror="throw 1"> [bold] ''; DROP TABLE games; --
    options:
    - text: Knock.
      do: luck +1, flip long, back
    - text: Unlock it.
      if: has 4
      do: end won
  title: The gate
  image: art/gate.svg
  long:
    text: The gate again.
    options:
    - text: Unlock it.
      if: has 4
      first: lose 4
      do: end won
    - text: Give up.
      do: end lost
- number: 4
  icon: hand
  front:
    text: Something happens.
    options: []
  title: The key
  image: art/key.svg
- number: 5
  front:
    text: Something happens.
    options:
    - text: Go on.
      do: discard
  icon: horse
  title: Rider 5
- number: 6
  front:
    text: Something happens.
    options:
    - text: Go on.
      do: discard
  icon: horse
  title: Rider 6
- number: 7
  front:
    text: Something happens.
    options:
    - text: Go on.
      do: discard
  icon: horse
  title: Rider 7
- number: 8
  front:
    text: Something happens.
    options:
    - text: Go on.
      do: discard
  icon: horse
  title: Rider 8
- number: 9
  front:
    text: Something happens.
    options:
    - text: Go on.
      do: discard
  icon: horse
  title: Rider 9
- number: 10
  front:
    text: Something happens.
    options:
    - text: Go on.
      do: discard
  icon: horse
  title: Rider 10
', 1798171641);


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES ('lucky-puma-lemon-965', 'table', 'c9a9b9371823dc55f307b8d6b03f6bced7b7d30593bbbc7ebc7479188fbb1e11', '548526342075', '27849ac7e34490f19032d157e6a027af', 0);
INSERT INTO public.games VALUES ('snowy-wombat-hill-173', 'table', 'c9a9b9371823dc55f307b8d6b03f6bced7b7d30593bbbc7ebc7479188fbb1e11', '456028195351', 'b294f1aa232810f2f09155b215e242ae', 0);
INSERT INTO public.games VALUES ('icy-wombat-cushion-502', 'table', '1ade9be0e4a11d596a752c4d811db27debd723a38293274793a72454233a5c1f', '13949905572627492922', 'fd40dcfc74a363a9f302f5bf83cdc928', 0);
INSERT INTO public.games VALUES ('gentle-owl-ladder-631', 'table', 'c9a8ed183f253d0209432b08d53021b47c8a9f8d1e2d3969651a24dc43f69822', '224710396783857296', '9b0f451fabb807bb983f4e9f59f0f6e0', 0);
INSERT INTO public.games VALUES ('terminal:crown', 'terminal', 'c9a9b9371823dc55f307b8d6b03f6bced7b7d30593bbbc7ebc7479188fbb1e11', '5', '', 0);


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES ('97db6c71fc3a5189d50eee987b8d61eab626160b941caf36a91840c946d4b7ed', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3030222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('6266d046130198e243b06224edbad38efd536fa8a34db892fca8cba237195788', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3031222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('270b24bfd6005e2ada5e7451f33b01fc4317bab477c07438b18345081fb32d08', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3032222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('03cd88862e7f460190c90d18f7a7c6311e83dd8b3c9f5c0b40e62a8b1f5ceced', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3033222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('7f7c0c77f7e563a35ddaeba1d6a23829db0e819d9df2adfc5f5628a16d79ee24', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3034222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('e81edd1d2e3194c75a28d884d765204f6085d5beed86578d52b86068c63ae265', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3035222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('66bd7c8711d5764bf4cdf97a40b1c50647df6333f44d6a5c157718769f878864', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3036222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('e70fce98d051e589a3d6557dda0abcb3ff068a942d78aceba35dfe5f6faca3c3', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3037222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('74c78ac6453078b6c64fa08d7fd011c53111d1b0e1b180d675279fec8fa3a28c', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3038222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('b3d77a69004928af5bf75069aac2eaa4c21c63aceea5fd3b11f9d15065bff3e3', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3039222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('5140e568096fb4c7dd5bdd2ab53db2405e40675c8f86736b11b2678b5b649719', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3130222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('062b7b01bdc2ab83703d8ea14a7405de31dc110d540de7e261c0d8b6635addbd', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3131222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('f03dc86a10e46c05c75f1ed55e2e9ce442b1089fc1b91389f2b0c3b9972de0e3', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270302d3132222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('42fd1cc70408ce69579bf3c1dcfff35d4f152f230b710649028371f0f15aebe0', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270312d3030222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('1c5958c1663af5f99e98fd6825e628b5b44d3231c412704c2b33b6c02f082e32', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270312d3031222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('f84928192e44d2b1544ef74d061d6f0be2347d838cf183db13472da834a1b096', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270312d3032222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('34783850faf9f36006b7845d72aa58c16c740041c56ba2cb21574481eed09f1f', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270312d3033222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('52e5c7fef9c93ac50ddbfb1dba9f6bec725fbbbe063477161982a91c7a8b818c', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c6520636c6173733d2270312d3034222063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('a12a3cd9a7ebd3762a3f5e318c7baa67359262cc262c635adcd8f43d5aee1a09', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d223020302037203132223e3c636972636c652063783d2233222063793d22362220723d2232222f3e3c2f7376673e');
INSERT INTO public.pictures VALUES ('e6d98073f44eec4a276b87d5c8f1fe145fa65cc3be7a7ffcc36f24e89dde2a4d', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d22302030203730302031323030223e0a3c7061746820643d224d30203048373030563132303048307a222066696c6c3d2223626665306565222f3e0a3c636972636c652063783d22333830222063793d223137302220723d22313132222066696c6c3d2223666265656234222f3e3c636972636c652063783d22333830222063793d223137302220723d223736222066696c6c3d2223663963643461222f3e0a3c7061746820643d224d3020373030513230302035393020343230203638305437303020363530563132303048307a222066696c6c3d2223633464666136222f3e0a3c7061746820643d224d302038303051333530203732302037303020383130563132303048307a222066696c6c3d2223613563663834222f3e0a3c67207472616e73666f726d3d227472616e736c617465283631302037333529223e0a3c7061746820643d224d302d3139302034352d3131304832354c37302d33304831305630482d3130562d3330482d37304c2d32352d313130482d34357a222066696c6c3d2223346437613663222f3e0a3c2f673e0a3c656c6c697073652063783d22343330222063793d2231303630222072783d22323335222072793d223730222066696c6c3d2223386663346530222f3e0a3c656c6c697073652063783d22343930222063793d2231303632222072783d22313235222072793d223232222066696c6c3d2223623964646566222f3e0a3c67207472616e73666f726d3d227472616e736c6174652834393020313035322920726f74617465282d3829223e0a3c7061746820643d224d2d36302d3131304836304c35342030482d35347a222066696c6c3d2223333333303362222f3e3c7061746820643d224d2d35362d33384835364c35342d3130482d35347a222066696c6c3d2223643234383363222f3e3c7061746820643d224d2d39322030483932222066696c6c3d226e6f6e6522207374726f6b653d222333333330336222207374726f6b652d77696474683d22323022207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c2f673e0a3c636972636c652063783d22323930222063793d22313036302220723d223130222066696c6c3d2223333333303362222f3e0a3c636972636c652063783d22333330222063793d22313038352220723d223130222066696c6c3d2223333333303362222f3e0a3c67207472616e73666f726d3d227472616e736c617465283137302039333029207363616c6528312e313529223e0a3c636972636c652063783d222d3838222063793d222d33362220723d223234222066696c6c3d2223666466346536222f3e3c656c6c697073652063783d222d3130222063793d222d3632222072783d223736222072793d223636222066696c6c3d2223623938353561222f3e3c656c6c697073652063783d223134222063793d2230222072783d223538222072793d223134222066696c6c3d2223613036663438222f3e3c67207472616e73666f726d3d227472616e736c617465283336202d3134302920726f74617465283829223e0a3c656c6c697073652063783d222d3232222063793d222d3838222072783d223137222072793d223538222066696c6c3d222362393835356122207472616e73666f726d3d22726f74617465282d3134202d3232202d383829222f3e3c656c6c697073652063783d223138222063793d222d3932222072783d223137222072793d223538222066696c6c3d222362393835356122207472616e73666f726d3d22726f746174652838203138202d393229222f3e3c656c6c697073652063783d223138222063793d222d3838222072783d2237222072793d223430222066696c6c3d222366326333623422207472616e73666f726d3d22726f746174652838203138202d383829222f3e3c656c6c697073652063783d2234222063793d2230222072783d223538222072793d223438222066696c6c3d2223623938353561222f3e3c636972636c652063783d223234222063793d222d31302220723d2238222066696c6c3d2223333333303362222f3e3c636972636c652063783d223539222063793d22342220723d2239222066696c6c3d2223653538613861222f3e3c636972636c652063783d223132222063793d2231382220723d223131222066696c6c3d2223643939633738222f3e0a3c2f673e3c656c6c697073652063783d223632222063793d222d3736222072783d223330222072793d223132222066696c6c3d222361303666343822207472616e73666f726d3d22726f74617465282d3230203632202d373629222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528333532203832382920726f746174652832303029223e0a3c7061746820643d224d3020302d33382d32344d302030482d34384d3020302d3338203234222066696c6c3d226e6f6e6522207374726f6b653d222333663861346122207374726f6b652d77696474683d22313122207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c7061746820643d224d302d3231512d3132203020302032314c373820313320363820352038302d322036382d372037362d31337a222066696c6c3d2223663038323236222f3e0a3c2f673e0a3c636972636c652063783d22333030222063793d223837302220723d2235222066696c6c3d2223663038323236222f3e0a3c636972636c652063783d22333232222063793d223839352220723d2235222066696c6c3d2223663038323236222f3e0a3c636972636c652063783d22323930222063793d223930352220723d2235222066696c6c3d2223663038323236222f3e0a3c2f7376673e0a');
INSERT INTO public.pictures VALUES ('b0fbabef59ec6d983144d6c516af4969918610f95712857678f4230690c49b6f', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d22302030203730302031323030223e0a3c7061746820643d224d30203048373030563132303048307a222066696c6c3d2223333434333665222f3e0a3c636972636c652063783d223730222063793d2239302220723d2235222066696c6c3d2223663865636330222f3e0a3c636972636c652063783d22323330222063793d223137302220723d2235222066696c6c3d2223663865636330222f3e0a3c636972636c652063783d22343030222063793d2237302220723d2235222066696c6c3d2223663865636330222f3e0a3c636972636c652063783d22353930222063793d223136302220723d2235222066696c6c3d2223663865636330222f3e0a3c636972636c652063783d22313230222063793d223333302220723d2235222066696c6c3d2223663865636330222f3e0a3c636972636c652063783d22333330222063793d223330302220723d2235222066696c6c3d2223663865636330222f3e0a3c636972636c652063783d22353230222063793d223338302220723d2235222066696c6c3d2223663865636330222f3e0a3c636972636c652063783d22363530222063793d223330302220723d2235222066696c6c3d2223663865636330222f3e0a3c636972636c652063783d22313330222063793d223139302220723d223632222066696c6c3d2223663865636330222f3e0a3c636972636c652063783d22313630222063793d223137302220723d223536222066696c6c3d2223333434333665222f3e0a3c7061746820643d224d3020373030513230302035393020343230203638305437303020363530563132303048307a222066696c6c3d2223383439376330222f3e0a3c7061746820643d224d302038303051333530203732302037303020383130563132303048307a222066696c6c3d2223623463336466222f3e0a3c67207472616e73666f726d3d227472616e736c617465283631302037333529223e0a3c7061746820643d224d302d3139302034352d3131304832354c37302d33304831305630482d3130562d3330482d37304c2d32352d313130482d34357a222066696c6c3d2223326635323539222f3e0a3c2f673e0a3c656c6c697073652063783d22343430222063793d2231303130222072783d22313730222072793d223236222066696c6c3d2223393861616365222f3e0a3c636972636c652063783d22343330222063793d223836302220723d22313630222066696c6c3d2223666666222f3e0a3c636972636c652063783d22343330222063793d223633302220723d22313230222066696c6c3d2223666666222f3e0a3c636972636c652063783d22343330222063793d223434302220723d223932222066696c6c3d2223666666222f3e0a3c636972636c652063783d22333835222063793d223431322220723d223130222066696c6c3d2223333333303362222f3e0a3c636972636c652063783d22343430222063793d223431322220723d223130222066696c6c3d2223333333303362222f3e0a3c636972636c652063783d22343130222063793d223539302220723d223130222066696c6c3d2223333333303362222f3e0a3c636972636c652063783d22343038222063793d223635302220723d223130222066696c6c3d2223333333303362222f3e0a3c636972636c652063783d22343035222063793d223739302220723d223130222066696c6c3d2223333333303362222f3e0a3c7061746820643d224d333835203438307133302032322036322d32222066696c6c3d226e6f6e6522207374726f6b653d222333333330336222207374726f6b652d77696474683d223622207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c7061746820643d224d353430203631306c39302d37306d2d33352032382034302036222066696c6c3d226e6f6e6522207374726f6b653d222337613462333222207374726f6b652d77696474683d22313022207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343336203336322920726f74617465283429223e0a3c7061746820643d224d2d36302d3131304836304c35342030482d35347a222066696c6c3d2223333333303362222f3e3c7061746820643d224d2d35362d33384835364c35342d3130482d35347a222066696c6c3d2223643234383363222f3e3c7061746820643d224d2d39322030483932222066696c6c3d226e6f6e6522207374726f6b653d222333333330336222207374726f6b652d77696474683d22323022207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528343030203434362920726f746174652831383029223e0a3c7061746820643d224d302d3231512d3132203020302032314c3135302033562d337a222066696c6c3d2223663038323236222f3e0a3c2f673e0a3c656c6c697073652063783d22313530222063793d2231303430222072783d223730222072793d223133222066696c6c3d2223393861616365222f3e0a3c67207472616e73666f726d3d227472616e736c61746528313530203836302920726f74617465282d323229207363616c6528302e3929223e0a3c636972636c652063783d222d3838222063793d222d33362220723d223234222066696c6c3d2223666466346536222f3e3c656c6c697073652063783d222d3130222063793d222d3632222072783d223736222072793d223636222066696c6c3d2223623938353561222f3e3c656c6c697073652063783d223134222063793d2230222072783d223538222072793d223134222066696c6c3d2223613036663438222f3e3c67207472616e73666f726d3d227472616e736c617465283336202d3134302920726f74617465282d313529223e0a3c656c6c697073652063783d222d3232222063793d222d3838222072783d223137222072793d223538222066696c6c3d222362393835356122207472616e73666f726d3d22726f74617465282d3134202d3232202d383829222f3e3c656c6c697073652063783d223138222063793d222d3932222072783d223137222072793d223538222066696c6c3d222362393835356122207472616e73666f726d3d22726f746174652838203138202d393229222f3e3c656c6c697073652063783d223138222063793d222d3838222072783d2237222072793d223430222066696c6c3d222366326333623422207472616e73666f726d3d22726f746174652838203138202d383829222f3e3c656c6c697073652063783d2234222063793d2230222072783d223538222072793d223438222066696c6c3d2223623938353561222f3e3c636972636c652063783d223234222063793d222d31302220723d2238222066696c6c3d2223333333303362222f3e3c636972636c652063783d223539222063793d22342220723d2239222066696c6c3d2223653538613861222f3e3c636972636c652063783d223132222063793d2231382220723d223131222066696c6c3d2223643939633738222f3e0a3c2f673e3c656c6c697073652063783d223632222063793d222d3736222072783d223330222072793d223132222066696c6c3d222361303666343822207472616e73666f726d3d22726f74617465282d3230203632202d373629222f3e0a3c2f673e0a3c7061746820643d224d313230203933306c2d31302035304d313730203932356c2d34203535222066696c6c3d226e6f6e6522207374726f6b653d222366666622207374726f6b652d77696474683d223622207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c2f7376673e0a');
INSERT INTO public.pictures VALUES ('d023b65ee9cca9ce4e370d526fa18a8340b32be46cd0e1b3da99dcf4a6da5ad5', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d22302030203730302031323030223e0a3c7061746820643d224d30203048373030563132303048307a222066696c6c3d2223666265336330222f3e0a3c636972636c652063783d22353230222063793d223333302220723d22313132222066696c6c3d2223666265656234222f3e3c636972636c652063783d22353230222063793d223333302220723d223736222066696c6c3d2223663963643461222f3e0a3c7061746820643d224d3020373030513230302035393020343230203638305437303020363530563132303048307a222066696c6c3d2223623764373934222f3e0a3c7061746820643d224d302038303051333530203732302037303020383130563132303048307a222066696c6c3d2223386663323733222f3e0a3c67207472616e73666f726d3d227472616e736c617465283631302037333529223e0a3c7061746820643d224d302d3139302034352d3131304832354c37302d33304831305630482d3130562d3330482d37304c2d32352d313130482d34357a222066696c6c3d2223346437613663222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c6174652837302037363029223e0a3c7061746820643d224d302030563630222066696c6c3d226e6f6e6522207374726f6b653d222333663861346122207374726f6b652d77696474683d223722207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c636972636c652063783d2230222063793d222d31372220723d223134222066696c6c3d2223666666222f3e0a3c636972636c652063783d223137222063793d222d342220723d223134222066696c6c3d2223666666222f3e0a3c636972636c652063783d223130222063793d2231352220723d223134222066696c6c3d2223666666222f3e0a3c636972636c652063783d222d3130222063793d2231352220723d223134222066696c6c3d2223666666222f3e0a3c636972636c652063783d222d3137222063793d222d342220723d223134222066696c6c3d2223666666222f3e0a3c636972636c652063783d2230222063793d22302220723d223130222066696c6c3d2223663963643461222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283632302038363029223e0a3c7061746820643d224d302030563630222066696c6c3d226e6f6e6522207374726f6b653d222333663861346122207374726f6b652d77696474683d223722207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c636972636c652063783d2230222063793d222d31372220723d223134222066696c6c3d2223656639616230222f3e0a3c636972636c652063783d223137222063793d222d342220723d223134222066696c6c3d2223656639616230222f3e0a3c636972636c652063783d223130222063793d2231352220723d223134222066696c6c3d2223656639616230222f3e0a3c636972636c652063783d222d3130222063793d2231352220723d223134222066696c6c3d2223656639616230222f3e0a3c636972636c652063783d222d3137222063793d222d342220723d223134222066696c6c3d2223656639616230222f3e0a3c636972636c652063783d2230222063793d22302220723d223130222066696c6c3d2223663963643461222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283137302038343029223e0a3c7061746820643d224d302030563630222066696c6c3d226e6f6e6522207374726f6b653d222333663861346122207374726f6b652d77696474683d223722207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c636972636c652063783d2230222063793d222d31372220723d223134222066696c6c3d2223656639616230222f3e0a3c636972636c652063783d223137222063793d222d342220723d223134222066696c6c3d2223656639616230222f3e0a3c636972636c652063783d223130222063793d2231352220723d223134222066696c6c3d2223656639616230222f3e0a3c636972636c652063783d222d3130222063793d2231352220723d223134222066696c6c3d2223656639616230222f3e0a3c636972636c652063783d222d3137222063793d222d342220723d223134222066696c6c3d2223656639616230222f3e0a3c636972636c652063783d2230222063793d22302220723d223130222066696c6c3d2223663963643461222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528353630203130383029223e0a3c7061746820643d224d302030563630222066696c6c3d226e6f6e6522207374726f6b653d222333663861346122207374726f6b652d77696474683d223722207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c636972636c652063783d2230222063793d222d31372220723d223134222066696c6c3d2223666666222f3e0a3c636972636c652063783d223137222063793d222d342220723d223134222066696c6c3d2223666666222f3e0a3c636972636c652063783d223130222063793d2231352220723d223134222066696c6c3d2223666666222f3e0a3c636972636c652063783d222d3130222063793d2231352220723d223134222066696c6c3d2223666666222f3e0a3c636972636c652063783d222d3137222063793d222d342220723d223134222066696c6c3d2223666666222f3e0a3c636972636c652063783d2230222063793d22302220723d223130222066696c6c3d2223663963643461222f3e0a3c2f673e0a3c656c6c697073652063783d22333930222063793d2231303030222072783d22313330222072793d223138222066696c6c3d2223373461393563222f3e0a3c67207472616e73666f726d3d227472616e736c61746528333835203735352920726f74617465282d313829207363616c6528312e323529223e0a3c656c6c697073652063783d222d3232222063793d222d3838222072783d223137222072793d223538222066696c6c3d222362393835356122207472616e73666f726d3d22726f74617465282d3134202d3232202d383829222f3e3c656c6c697073652063783d223138222063793d222d3932222072783d223137222072793d223538222066696c6c3d222362393835356122207472616e73666f726d3d22726f746174652838203138202d393229222f3e3c656c6c697073652063783d223138222063793d222d3838222072783d2237222072793d223430222066696c6c3d222366326333623422207472616e73666f726d3d22726f746174652838203138202d383829222f3e3c656c6c697073652063783d2234222063793d2230222072783d223538222072793d223438222066696c6c3d2223623938353561222f3e3c7061746820643d224d382d367131332031332032362030222066696c6c3d226e6f6e6522207374726f6b653d222333333330336222207374726f6b652d77696474683d223522207374726f6b652d6c696e656361703d22726f756e64222f3e3c636972636c652063783d223539222063793d22342220723d2239222066696c6c3d2223653538613861222f3e3c636972636c652063783d223132222063793d2231382220723d223131222066696c6c3d2223643939633738222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528333930203831322920726f746174652831383029207363616c6528312e3729223e0a3c7061746820643d224d2d36302d3131304836304c35342030482d35347a222066696c6c3d2223333333303362222f3e3c7061746820643d224d2d35362d33384835364c35342d3130482d35347a222066696c6c3d2223643234383363222f3e3c7061746820643d224d2d39322030483932222066696c6c3d226e6f6e6522207374726f6b653d222333333330336222207374726f6b652d77696474683d22323022207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c2f673e0a3c656c6c697073652063783d22333335222063793d22383035222072783d223234222072793d223137222066696c6c3d2223613036663438222f3e0a3c656c6c697073652063783d22343530222063793d22383035222072783d223234222072793d223137222066696c6c3d2223613036663438222f3e0a3c656c6c697073652063783d22333030222063793d2231313230222072783d223538222072793d223135222066696c6c3d2223386663346530222f3e0a3c67207472616e73666f726d3d227472616e736c61746528313732203130353829207363616c6528312e3229223e0a3c7061746820643d224d3020302d33382d32344d302030482d34384d3020302d3338203234222066696c6c3d226e6f6e6522207374726f6b653d222333663861346122207374726f6b652d77696474683d22313122207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c7061746820643d224d302d3138512d3130203020302031384c3132203132203620302031322d31327a222066696c6c3d2223663038323236222f3e0a3c2f673e0a3c636972636c652063783d22343930222063793d223639302220723d2238222066696c6c3d2223666666222f3e0a3c636972636c652063783d22353230222063793d223634352220723d223134222066696c6c3d2223666666222f3e0a3c2f7376673e0a');
INSERT INTO public.pictures VALUES ('4311f25c912531709d9ed9f80bfec797bb1a51c4a1a5bc71cd59e41b623f831b', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d22302030203730302031323030223e0a3c7061746820643d224d30203048373030563132303048307a222066696c6c3d2223613963336439222f3e0a3c636972636c652063783d223730222063793d2239302220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d22323330222063793d223137302220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d22343030222063793d2237302220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d22353930222063793d223136302220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d22313230222063793d223333302220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d22333330222063793d223330302220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d22353230222063793d223338302220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d22363530222063793d223330302220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d22323330222063793d223437302220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d22343230222063793d223530302220723d2239222066696c6c3d2223666666222f3e0a3c636972636c652063783d22363430222063793d223532302220723d2239222066696c6c3d2223666666222f3e0a3c67207472616e73666f726d3d227472616e736c617465283135302036323229207363616c6528302e393529223e0a3c656c6c697073652063783d222d3232222063793d222d3838222072783d223137222072793d223538222066696c6c3d222362393835356122207472616e73666f726d3d22726f74617465282d3134202d3232202d383829222f3e3c656c6c697073652063783d223138222063793d222d3932222072783d223137222072793d223538222066696c6c3d222362393835356122207472616e73666f726d3d22726f746174652838203138202d393229222f3e3c656c6c697073652063783d223138222063793d222d3838222072783d2237222072793d223430222066696c6c3d222366326333623422207472616e73666f726d3d22726f746174652838203138202d383829222f3e3c656c6c697073652063783d2234222063793d2230222072783d223538222072793d223438222066696c6c3d2223623938353561222f3e3c636972636c652063783d223234222063793d222d31302220723d2238222066696c6c3d2223333333303362222f3e3c636972636c652063783d223539222063793d22342220723d2239222066696c6c3d2223653538613861222f3e3c636972636c652063783d223132222063793d2231382220723d223131222066696c6c3d2223643939633738222f3e0a3c2f673e0a3c7061746820643d224d3020373030513230302035393020343230203638305437303020363530563132303048307a222066696c6c3d2223636664646539222f3e0a3c7061746820643d224d302038303051333530203732302037303020383130563132303048307a222066696c6c3d2223653665656635222f3e0a3c67207472616e73666f726d3d227472616e736c617465283631302037333529223e0a3c7061746820643d224d302d3139302034352d3131304832354c37302d33304831305630482d3130562d3330482d37304c2d32352d313130482d34357a222066696c6c3d2223346437613663222f3e0a3c2f673e0a3c656c6c697073652063783d22343730222063793d22383935222072783d22313530222072793d223234222066696c6c3d2223633364336532222f3e0a3c636972636c652063783d22343630222063793d223735302220723d22313530222066696c6c3d2223666666222f3e0a3c7061746820643d224d383020313039304834303071353020302035302d34354d31343020313034307635304d3335302031303430763530222066696c6c3d226e6f6e6522207374726f6b653d222337613462333222207374726f6b652d77696474683d22313422207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c7061746820643d224d3930203130333048343030222066696c6c3d226e6f6e6522207374726f6b653d222364323438336322207374726f6b652d77696474683d22323822207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c67207472616e73666f726d3d227472616e736c61746528333235203130303629207363616c6528302e383529223e0a3c7061746820643d224d2d36302d3131304836304c35342030482d35347a222066696c6c3d2223333333303362222f3e3c7061746820643d224d2d35362d33384835364c35342d3130482d35347a222066696c6c3d2223643234383363222f3e3c7061746820643d224d2d39322030483932222066696c6c3d226e6f6e6522207374726f6b653d222333333330336222207374726f6b652d77696474683d22323022207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c617465283132322039393829207363616c6528302e3829223e0a3c7061746820643d224d3020302d33382d32344d302030482d34384d3020302d3338203234222066696c6c3d226e6f6e6522207374726f6b653d222333663861346122207374726f6b652d77696474683d22313122207374726f6b652d6c696e656361703d22726f756e64222f3e3c7061746820643d224d302d3231512d3132203020302032314c3135302033562d337a222066696c6c3d2223663038323236222f3e0a3c2f673e0a3c2f7376673e0a');
INSERT INTO public.pictures VALUES ('cb6b5a8d08e2237e27b47be6e3e4c3a4162ae6465fb5e9d1fbb305ac727bdd67', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222076696577426f783d22302030203730302031323030223e0a3c7061746820643d224d30203048373030563132303048307a222066696c6c3d2223626665306565222f3e0a3c636972636c652063783d22313730222063793d223230302220723d22313132222066696c6c3d2223666265656234222f3e3c636972636c652063783d22313730222063793d223230302220723d223736222066696c6c3d2223663963643461222f3e0a3c7061746820643d224d3020373030513230302035393020343230203638305437303020363530563132303048307a222066696c6c3d2223653465656630222f3e0a3c7061746820643d224d302038303051333530203732302037303020383130563132303048307a222066696c6c3d2223636665336264222f3e0a3c67207472616e73666f726d3d227472616e736c617465283631302037333529223e0a3c7061746820643d224d302d3139302034352d3131304832354c37302d33304831305630482d3130562d3330482d37304c2d32352d313130482d34357a222066696c6c3d2223346437613663222f3e0a3c2f673e0a3c656c6c697073652063783d22343730222063793d2231303230222072783d22323135222072793d223438222066696c6c3d2223386663346530222f3e0a3c656c6c697073652063783d22343830222063793d22393330222072783d22313730222072793d22313030222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d22343535222063793d22383030222072783d22313138222072793d223835222066696c6c3d2223666666222f3e0a3c656c6c697073652063783d22343030222063793d22363830222072783d223838222072793d223736222066696c6c3d222366666622207472616e73666f726d3d22726f74617465282d3230203430302036383029222f3e0a3c636972636c652063783d22333532222063793d223636382220723d223130222066696c6c3d2223333333303362222f3e0a3c636972636c652063783d22343032222063793d223635302220723d223130222066696c6c3d2223333333303362222f3e0a3c636972636c652063783d22343430222063793d223830302220723d223130222066696c6c3d2223333333303362222f3e0a3c636972636c652063783d22343535222063793d223931352220723d223130222066696c6c3d2223333333303362222f3e0a3c7061746820643d224d333835203732357132322d31382034382d3134222066696c6c3d226e6f6e6522207374726f6b653d222333333330336222207374726f6b652d77696474683d223622207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c7061746820643d224d353630203832306c37352036306d2d33302d32342034203338222066696c6c3d226e6f6e6522207374726f6b653d222337613462333222207374726f6b652d77696474683d22313022207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c67207472616e73666f726d3d227472616e736c61746528343532203632322920726f7461746528333029223e0a3c7061746820643d224d2d36302d3131304836304c35342030482d35347a222066696c6c3d2223333333303362222f3e3c7061746820643d224d2d35362d33384835364c35342d3130482d35347a222066696c6c3d2223643234383363222f3e3c7061746820643d224d2d39322030483932222066696c6c3d226e6f6e6522207374726f6b653d222333333330336222207374726f6b652d77696474683d22323022207374726f6b652d6c696e656361703d22726f756e64222f3e0a3c2f673e0a3c67207472616e73666f726d3d227472616e736c61746528333732203639352920726f746174652831343029223e0a3c7061746820643d224d302d3231512d3132203020302032314c3135302033562d337a222066696c6c3d2223663038323236222f3e0a3c2f673e0a3c7061746820643d224d333235203739307131362033302030203332712d31362d3220302d3332222066696c6c3d2223356161376434222f3e0a3c7061746820643d224d333030203836307131362033302030203332712d31362d3220302d3332222066696c6c3d2223356161376434222f3e0a3c7061746820643d224d353630203732307131362033302030203332712d31362d3220302d3332222066696c6c3d2223356161376434222f3e0a3c67207472616e73666f726d3d227472616e736c61746528313430203130373029223e0a3c636972636c652063783d222d3838222063793d222d33362220723d223234222066696c6c3d2223666466346536222f3e3c656c6c697073652063783d222d3130222063793d222d3632222072783d223736222072793d223636222066696c6c3d2223623938353561222f3e3c656c6c697073652063783d223134222063793d2230222072783d223538222072793d223134222066696c6c3d2223613036663438222f3e3c67207472616e73666f726d3d227472616e736c617465283336202d3134302920726f74617465282d323829223e0a3c656c6c697073652063783d222d3232222063793d222d3838222072783d223137222072793d223538222066696c6c3d222362393835356122207472616e73666f726d3d22726f74617465282d3134202d3232202d383829222f3e3c656c6c697073652063783d223138222063793d222d3932222072783d223137222072793d223538222066696c6c3d222362393835356122207472616e73666f726d3d22726f746174652838203138202d393229222f3e3c656c6c697073652063783d223138222063793d222d3838222072783d2237222072793d223430222066696c6c3d222366326333623422207472616e73666f726d3d22726f746174652838203138202d383829222f3e3c656c6c697073652063783d2234222063793d2230222072783d223538222072793d223438222066696c6c3d2223623938353561222f3e3c636972636c652063783d223234222063793d222d31302220723d2238222066696c6c3d2223333333303362222f3e3c636972636c652063783d223539222063793d22342220723d2239222066696c6c3d2223653538613861222f3e3c636972636c652063783d223132222063793d2231382220723d223131222066696c6c3d2223643939633738222f3e0a3c2f673e3c656c6c697073652063783d223632222063793d222d3736222072783d223330222072793d223132222066696c6c3d222361303666343822207472616e73666f726d3d22726f74617465282d3230203632202d373629222f3e0a3c2f673e0a3c2f7376673e0a');


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES (0, 'rabbit', 'c9a8ed183f253d0209432b08d53021b47c8a9f8d1e2d3969651a24dc43f69822');


--
-- Data for Name: taledeck_format; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.taledeck_format VALUES (1);


--
-- Name: actions actions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (game, version);


--
-- Name: deck_pictures deck_pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deck_pictures
    ADD CONSTRAINT deck_pictures_pkey PRIMARY KEY (deck, path);


--
-- Name: decks decks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.decks
    ADD CONSTRAINT decks_pkey PRIMARY KEY (hash);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: pictures pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (hash);


--
-- Name: shelf shelf_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shelf
    ADD CONSTRAINT shelf_name_key UNIQUE (name);


--
-- Name: shelf shelf_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shelf
    ADD CONSTRAINT shelf_pkey PRIMARY KEY (place);


--
-- Name: deck_pictures_by_picture; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deck_pictures_by_picture ON public.deck_pictures USING btree (picture);


--
-- Name: games_by_deck; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_by_deck ON public.games USING btree (deck);


--
-- Name: actions announce; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER announce AFTER INSERT ON public.actions FOR EACH ROW EXECUTE FUNCTION public.taledeck_announce();


--
-- Name: games announce; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER announce AFTER DELETE ON public.games FOR EACH ROW EXECUTE FUNCTION public.taledeck_announce();


--
-- Name: actions actions_game_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: deck_pictures deck_pictures_deck_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deck_pictures
    ADD CONSTRAINT deck_pictures_deck_fkey FOREIGN KEY (deck) REFERENCES public.decks(hash) ON DELETE CASCADE;


--
-- Name: deck_pictures deck_pictures_picture_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deck_pictures
    ADD CONSTRAINT deck_pictures_picture_fkey FOREIGN KEY (picture) REFERENCES public.pictures(hash);


--
-- Name: games games_deck_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_deck_fkey FOREIGN KEY (deck) REFERENCES public.decks(hash);


--
-- Name: shelf shelf_deck_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shelf
    ADD CONSTRAINT shelf_deck_fkey FOREIGN KEY (deck) REFERENCES public.decks(hash);


--
-- PostgreSQL database dump complete
--


